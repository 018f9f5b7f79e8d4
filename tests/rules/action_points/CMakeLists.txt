setpiece_test(action-points setpiece::action-points setpiece::ai setpiece::formats setpiece::generate setpiece::rules)
