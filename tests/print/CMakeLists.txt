setpiece_test(print setpiece::print setpiece::formats setpiece::rules)
