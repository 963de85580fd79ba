#pragma once

#include "core/formats/mermaid/mermaid.h"
#include "tests/support/sequences.h"

namespace nearside::testing {

/// The statements come without their heading.
inline Element sequenceSaid(const std::string& statements)
{
    Notes notes;
    return parseMermaid("sequenceDiagram\n" + statements, notes).nodes.at(0).element;
}

inline SequenceBody bodySaid(const std::string& statements)
{
    return *sequenceSaid(statements).as<SequenceBody>();
}

/// Without their heading.
inline std::string statementsOf(const Element& sequence, Notes& notes)
{
    const std::string text = writeMermaid({.kind = GraphKind::Sequence, .nodes = {{sequence}}}, notes);
    return text.substr(text.find('\n') + 1);
}

inline std::string statementsOf(const Element& sequence)
{
    Notes notes;
    return statementsOf(sequence, notes);
}

} // namespace nearside::testing
