#pragma once

#include "core/compare/conflict_layer.h"
#include "core/compare/merge.h"
#include "tests/compare/diagrams.h"

// Checks of what a merge gives.
namespace nearside::testing {

inline Merge merged(const std::string& base, const std::string& ours, const std::string& theirs)
{
    return merge(withElements(base), withElements(ours), withElements(theirs));
}

inline std::string conflictsIn(const Merge& result)
{
    std::string lines;
    for (const std::string& conflict : result.conflicts)
        lines += conflict + '\n';
    return lines;
}

/// As if the layers of conflicts were deleted in the editor, which moves what is on them to the base layer.
inline Document withoutConflictLayers(Document document)
{
    for (Page& page : document.pages) {
        for (const Slot slot : page.backToFront())
            if (isConflictLayer(page.layerOf(page.elements[slot])))
                page.elements.edit(slot).extras.edit().layer.clear();
        std::erase_if(page.header.layers, isConflictLayer);
    }
    return document;
}

/// `conflict` is a part of one, or empty if there must be none.
inline void verify(const Merge& result, const Reading& expected, const std::string& conflict = {})
{
    if (conflict.empty())
        QVERIFY2(result.conflicts.empty(), conflictsIn(result).c_str());
    VERIFY_CONTAINS(conflictsIn(result), doubleQuoted(conflict));
    const std::string text = writeNative(result.document);
    QCOMPARE(text.find(conflictLayerName) == std::string::npos, conflict.empty());
    QCOMPARE(writeNative(withoutConflictLayers(result.document)), writeNative(expected.document));
}

/// The same for a merge and for a rebase, in which git swaps the sides.
inline void verifyBothWays(const Reading& base, const Reading& one, const Reading& other, const Reading& expected,
                           const std::string& conflict = {})
{
    verify(merge(base, one, other), expected, conflict);
    verify(merge(base, other, one), expected, conflict);
}

inline void verifyConflict(const Reading& base, const Reading& one, const Reading& other, const std::string& conflict)
{
    VERIFY_CONTAINS(conflictsIn(merge(base, one, other)), doubleQuoted(conflict));
    VERIFY_CONTAINS(conflictsIn(merge(base, other, one)), doubleQuoted(conflict));
}

} // namespace nearside::testing
