#pragma once

#include "core/formats/dia/object.h"

namespace nearside::dia {

/// Adds what UML, ER and database shapes keep in properties of their own: names, members and markings.
void addShapeNotation(Element& shape, const Object& object, Notes& notes);

/// The same for their connectors: arrowheads, dashes, names and roles.
void addLineNotation(Element& line, const Object& object, Notes& notes);

/// These put a class, and an entity, in the shape's place.
void describeClass(Element& shape, const Properties& object, Notes& notes);
void describeTable(Element& shape, const Properties& object, Notes& notes);

/// The text after the prefix, or nothing if there is no text.
[[nodiscard]] std::string prefixed(std::string_view prefix, const std::string& text);

/// "«name»" and a line break, or nothing.
[[nodiscard]] std::string stereotypeLine(const Properties& owner);

/// The sign that goes before a member or a role.
[[nodiscard]] std::string visibilitySign(const Property& visibility);

} // namespace nearside::dia
