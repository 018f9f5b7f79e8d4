setpiece_test(ai setpiece::rules setpiece::ai setpiece::formats setpiece::generate)
