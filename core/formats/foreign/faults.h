#pragma once

#include "core/base/error.h"
#include "core/base/notes.h"

#include <unordered_set>

namespace nearside {

/// Tells of the odd elements of one file, each of which is repaired or left out so that the rest can open.
class Faults {
public:
    explicit Faults(Notes& notes) : notes_(notes) {}

    /// Makes the note `outcome (cause): 1 ("place")`. A fault that is met twice counts once.
    void add(std::string_view outcome, std::string_view cause, const std::string& place);
    /// For a value that gives way to its default.
    void addIgnored(std::string_view cause, const std::string& place) { add("Values ignored", cause, place); }
    void addLeftOut(std::string_view cause, const std::string& place) { add("Elements left out", cause, place); }

private:
    Notes& notes_;
    std::unordered_set<std::string> kinds_;
    std::unordered_set<std::string> told_;
};

/// Names an element by its id, if it has one, and by where it stands in its file.
[[nodiscard]] std::string placeNamed(std::string_view id, const std::string& position);

} // namespace nearside
