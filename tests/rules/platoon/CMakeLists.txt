setpiece_test(platoon setpiece::platoon setpiece::ai setpiece::formats setpiece::generate)
