#pragma once

#include "core/base/notes.h"
#include "core/document/element.h"
#include "core/formats/dia/properties.h"

#include <unordered_map>

namespace nearside::dia {

/// One thing in a Dia diagram.
struct Object {
    /// One of its handles, tied to another object.
    struct Connection {
        int handle = 0;
        Id target;
    };

    Object(const XmlNode& source, Faults& faults);

    /// What that handle is tied to, or nothing.
    [[nodiscard]] Id targetOf(int handle) const;
    /// "Box" for "Flowchart - Box".
    [[nodiscard]] std::string_view shortType() const;

    const XmlNode& node;
    Id id;
    std::string_view type;
    FaultLog log;
    Properties properties;
    std::vector<Connection> connections; ///< By rising handle.
};

/// All that is no connector, by its id.
using Shapes = std::unordered_map<Id, const Element*>;

/// True for an object that is drawn along its points.
[[nodiscard]] bool isConnector(const Object& object);
/// Most make one line. The element that others are tied to has the object's id. Throws `Error`.
[[nodiscard]] std::vector<Element> connectorsOf(const Object& object, const Shapes& shapes, Notes& notes);

/// For any object that is no connector. Throws `Error`.
[[nodiscard]] Element shapeOf(const Object& object, Notes& notes);

} // namespace nearside::dia
