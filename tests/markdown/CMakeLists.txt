setpiece_test(markdown setpiece::markdown)
