setpiece_test(geography setpiece::geography setpiece::rules setpiece::formats)
