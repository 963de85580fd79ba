// The commands for connectors: their relations, and their labels.
#include "core/edit/connector_labels.h"
#include "core/edit/connectors.h"
#include "ui/actions/command.h"
#include "ui/inspector/relation_titles.h"

namespace nearside {
namespace {

bool takesRelation(const Element& element)
{
    return element.kind() == Kind::Line && actsAsConnector(element);
}

/// The first of the selected connectors. Each relation asks for it at every change, so a huge selection is only
/// sampled.
const Element* firstConnectorIn(const Editor& editor)
{
    constexpr int sample = 200;
    for (const Slot slot : editor.selection() | std::views::take(sample))
        if (takesRelation(editor.scene()[slot]))
            return &editor.scene()[slot];
    return nullptr;
}

void relate(Editor& editor, Relation relation)
{
    Selection connectors = editor.selection();
    std::erase_if(connectors, [&](Slot slot) { return !takesRelation(editor.scene()[slot]); });
    editor.commit(Commands::tr("Relation"),
                  restyle(editor.scene(), connectors, [&](Style& style) { setRelation(style, relation); }));
    editor.pens().learnFrom(editor.scene()[connectors.front()], editor.page());
}

template <Relation relation>
constexpr Command commandOfRelation()
{
    constexpr auto index = static_cast<std::size_t>(relation);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): each name is a whole literal.
    return {namesOf(relation)[index].data(),
            relationTitles[index],
            "",
            [](const WindowParts& parts) { return firstConnectorIn(parts.editor) != nullptr; },
            [](WindowParts& parts) { relate(parts.editor, relation); },
            [](const WindowParts& parts) {
                const Element* connector = firstConnectorIn(parts.editor);
                return connector && relationOf(*connector->style) == std::optional(relation);
            },
            relation < Relation::OneToOne ? "relation uml class" : "relation entity crow's foot cardinality"};
}

bool selectsOneConnector(const WindowParts& parts)
{
    const Element* element = parts.editor.selected();
    return element && takesRelation(*element) && !parts.editor.page().isLocked(*element);
}

constexpr auto commandsOfConnectors = []<std::size_t... index>(std::index_sequence<index...>) {
    return std::to_array<Command>({
        commandOfRelation<static_cast<Relation>(index)>()...,
        {"label-start", QT_TRANSLATE_NOOP("Commands", "Label at &Start"), "", selectsOneConnector,
         [](WindowParts& parts) { parts.toolbox.typeLabelAt(LabelSpot::Start); }, nullptr, "multiplicity role text"},
        {"label-end", QT_TRANSLATE_NOOP("Commands", "Label at &End"), "", selectsOneConnector,
         [](WindowParts& parts) { parts.toolbox.typeLabelAt(LabelSpot::End); }, nullptr, "multiplicity role text"},
        {"release-labels", QT_TRANSLATE_NOOP("Commands", "Place Labels &Automatically"), "",
         selectsAny<hasPlacedLabels>,
         [](const Editor& editor) { return editElements(editor.scene(), editor.selection(), releaseLabels); }, nullptr,
         "reset text position"},
    });
}(std::make_index_sequence<relationTitles.size()>());

} // namespace

std::span<const Command> connectorCommands()
{
    return commandsOfConnectors;
}

} // namespace nearside
