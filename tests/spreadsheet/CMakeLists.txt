setpiece_test(spreadsheet setpiece::spreadsheet setpiece::formats setpiece::rules)
