#include "ui/actions/connecting.h"

#include "core/document/dollars.h"
#include "core/edit/neighbours.h"
#include "ui/actions/command.h"
#include "ui/canvas/description.h"
#include "ui/command_lists/command_palette.h"
#include "ui/widgets/widgets.h"

#include <QAction>

namespace nearside {
namespace {

void connectInTurn(WindowParts& parts, const std::vector<Id>& shapes)
{
    Editor& editor = parts.editor;
    std::vector<Element> connectors;
    for (std::size_t i = 1; i < shapes.size(); ++i)
        editor.pens().dress(connectors.emplace_back(connecting(editor.pens().newConnector(), shapes[i - 1], shapes[i])),
                            editor.page());
    if (connectors.size() > 1)
        return editor.add(Commands::tr("Connect"), std::move(connectors));
    const Id id = connectors.front().id = randomId();
    commitAndType(parts, Commands::tr("Connect"), addElements(editor.scene(), connectors, editor.destination()), id);
}

/// A shape goes by its text, and a table or a sequence by its first part's.
QString nameInList(const Element& element)
{
    constexpr int longest = 80;
    const QString text =
        element.labelCount() > 0 ? QString::fromStdString(textWithDollars(element.label(0))).simplified() : "";
    return text.isEmpty() ? descriptionOf(element) : text.left(longest);
}

/// The nearest come first.
std::vector<Slot> shapesRound(const Scene& scene, Slot source)
{
    constexpr std::size_t mostListed = 2000;
    std::vector<std::pair<double, Slot>> found;
    for (const Slot slot : scene.page().elements.usedSlots())
        if (scene[slot].frame() && slot != source && !scene.isHidden(slot))
            found.emplace_back(scene[slot].frame()->centre().distanceTo(scene[source].frame()->centre()), slot);
    std::ranges::sort(found);
    const auto nearest = found | std::views::take(mostListed) | std::views::values;
    return {nearest.begin(), nearest.end()};
}

void askWhatToConnect(WindowParts& parts, const Id& source)
{
    const Scene& scene = parts.editor.scene();
    const Slot from = *scene.page().elements.slotOf(source);
    // The list triggers its choice after it has closed, so the choices last until the next time.
    constexpr const char* ownerName = "connectChoices";
    delete parts.window.findChild<QObject*>(ownerName, Qt::FindDirectChildrenOnly);
    auto* owner = new QObject(&parts.window);
    owner->setObjectName(ownerName);

    QList<QAction*> choices;
    std::vector<Slot> targets = shapesRound(scene, from);
    targets.push_back(from);
    for (const Slot slot : targets) {
        auto* choice = choices.emplace_back(new QAction(withPlainAmpersands(nameInList(scene[slot])), owner));
        choice->setProperty("category", slot == from ? Commands::tr("Itself") : sortOf(scene[slot]));
        QObject::connect(choice, &QAction::triggered, owner, [&parts, ends = std::vector{source, scene[slot].id}] {
            // A reload may have taken one away meanwhile.
            if (std::ranges::all_of(ends,
                                    [&](const Id& id) { return parts.editor.page().elements.find(id) != nullptr; }))
                connectInTurn(parts, ends);
        });
    }
    showSearchableList(&parts.window, choices,
                       {Commands::tr("Shapes"), Commands::tr("Connect “%1” to").arg(nameInList(scene[from])),
                        Commands::tr("No shape matches.")});
}

} // namespace

void selectShapeTowards(WindowParts& parts, Vector direction, bool extends)
{
    Editor& editor = parts.editor;
    const Scene& scene = editor.scene();
    const std::vector<Id>& taken = parts.selectionOrder.shapes();
    Rect from = Rect::around(parts.canvas.view().area().at(Point{0.5, 0.5} - direction / 2), 0);
    if (!taken.empty())
        from = scene.box(*scene.page().elements.slotOf(taken.back()));
    else if (!editor.selection().empty())
        from = Rect::around(editor.selectionFrame().centre(), 0);
    const std::optional<Slot> next = shapeTowards(scene, from, direction, editor.selection());
    if (!next)
        return;
    std::vector<Slot> wanted = extends ? editor.selection() : Selection{};
    wanted.push_back(*next);
    editor.select(std::move(wanted));
    parts.canvas.reveal(scene.box(*next));
    parts.canvas.setFocus();
}

bool canConnect(const WindowParts& parts)
{
    return !parts.selectionOrder.shapes().empty();
}

void connectSelection(WindowParts& parts)
{
    const std::vector<Id> shapes = parts.selectionOrder.shapes(); // A copy, since connecting changes the selection.
    if (shapes.size() == 1)
        askWhatToConnect(parts, shapes.front());
    else
        connectInTurn(parts, shapes);
}

void commitAndType(WindowParts& parts, const QString& name, Change change, const Id& added)
{
    parts.toolbox.setTool(Tool::Select);
    parts.editor.commit(name, std::move(change), std::vector{added});
    if (parts.editor.selected() && parts.editor.selected()->id == added)
        parts.toolbox.enter();
}

} // namespace nearside
