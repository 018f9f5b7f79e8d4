#include "rules/catalogue.hpp"
#include "support/catch.hpp"

using namespace setpiece;

TEST_CASE("Each rulebook names all that a designer can write") {
  for (const RuleSet* rules : catalogue()) {
    const Schema& schema = rules->schema;
    for (const FieldList* fields : {&schema.counter_fields, &schema.placement_fields, &schema.side_fields,
                                    &schema.terrain_fields, &schema.feature_fields, &schema.options}) {
      for (const Field& field : *fields) {
        INFO(rules->id << ": " << field.id);
        CHECK(rules->rulebook.find('`' + field.id + '`') != std::string_view::npos);
      }
    }
  }
}
