#include "ui/tools/compound_sorts.h"

#include "core/edit/sequence_edits.h"
#include "core/edit/table_presets.h"

#include <QCoreApplication>

namespace nearside {
namespace {

template <TablePreset preset>
Element makeTable(const Pens& pens)
{
    return newTable(preset, pens.forTable(preset));
}

constexpr auto sortsOfCompound = std::to_array<CompoundSort>({
    {"table",
     QT_TRANSLATE_NOOP("Tools", "Table"),
     "grid spreadsheet matrix",
     {260, 140},
     makeTable<TablePreset::Plain>},
    {"class", QT_TRANSLATE_NOOP("Tools", "Class"), "uml interface", {280, 220}, makeTable<TablePreset::Class>},
    {"entity", QT_TRANSLATE_NOOP("Tools", "Entity"), "er relation schema", {280, 220}, makeTable<TablePreset::Entity>},
    {"sequence",
     QT_TRANSLATE_NOOP("Tools", "Sequence"),
     "uml lifeline message interaction",
     {620, 460},
     [](const Pens& pens) { return newSequence(pens.sequence); }},
});

} // namespace

std::span<const CompoundSort> compoundSorts()
{
    return sortsOfCompound;
}

const CompoundSort* findCompoundSort(std::string_view name)
{
    const auto* found =
        std::ranges::find(sortsOfCompound, name, [](const CompoundSort& sort) { return std::string_view(sort.name); });
    return found == sortsOfCompound.end() ? nullptr : found;
}

} // namespace nearside
