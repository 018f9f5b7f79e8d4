setpiece_test(corps setpiece::corps setpiece::ai setpiece::formats setpiece::generate)
