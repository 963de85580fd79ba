#include "ui/inspector/inspected.h"

#include "core/edit/table_edits.h"
#include "core/figure/table_layout.h"
#include "ui/tools/handles.h"
#include "ui/tools/kinds/table.h"

namespace nearside {
namespace {

/// True for two bare lines that share a style, as most of a very large selection do.
bool isBareTwin(const Element& element, const Element& other)
{
    const auto isBare = [](const Element& each) {
        const auto* line = each.as<LineBody>();
        return line && !line->routing.allocated() && !each.extras.allocated();
    };
    return &*element.style == &*other.style && isBare(element) && isBare(other);
}

/// True if the selection is one framed element or one group: nothing else remembers how it was turned.
bool hasOwnAngle(const Editor& editor)
{
    if (editor.selected())
        return editor.selected()->frame() && handlingOf(*editor.selected()).rotates;
    const auto groupOf = [&](Slot slot) {
        return outermostGroup(editor.page(), editor.scene()[slot], editor.enteredGroup());
    };
    const Id group = groupOf(editor.selection().front());
    return !group.empty() && editor.scene().membersOf(group).size() == editor.selection().size();
}

Shared<Style>& styleOf(Pens& pens, PenSort sort)
{
    constexpr std::array styles{&Pens::shape, &Pens::connector, &Pens::line, &Pens::text};
    return pens.*styles[static_cast<std::size_t>(sort)];
}

Element standInFor(Pens& pens, PenSort sort)
{
    if (sort == PenSort::Connector)
        return pens.newConnector();
    if (sort == PenSort::Line)
        return {.style = pens.line};
    return newShape(sort == PenSort::Text ? "text" : "rectangle", {}, styleOf(pens, sort));
}

/// False if no stretch of its text changed. With `cells`, it looks only at those.
bool reformat(Element& element, const std::function<void(TextFormat&)>& edit,
              const std::optional<CellRange>& cells = {})
{
    const Element before = element;
    element.editLabels([&](Label& label, std::size_t index) {
        if (!cells || cells->intersects({before.as<TableBody>()->cellOf(index), before.as<TableBody>()->cellOf(index)}))
            label.editFormats(edit);
    });
    return element != before;
}

/// The table once for each style that those cells are seen to have.
std::vector<Element> standInsFor(const Element& table, const CellRange& cells)
{
    constexpr std::size_t enough = 64;
    std::vector<Element> standIns;
    const TableBody& body = *table.as<TableBody>();
    const bool isOneCell = cells == body.spanOf(cells.first);
    forEachCellIn(isOneCell ? CellRange{cells.first, cells.first} : cells, [&](CellIndex at) {
        if (standIns.size() == enough)
            return;
        const Shared<Style> style = styleOfCell(body, *table.style, at);
        if (std::ranges::count(standIns, style, &Element::style) == 0)
            standIns.emplace_back(table).style = style;
    });
    return standIns;
}

} // namespace

void Inspected::survey()
{
    const Selection& selection = editor_.selection();
    samples_.clear();
    if (selection.empty()) {
        standIn_ = standInFor(editor_.pens(), pen_);
        samples_.push_back({&standIn_, traitsOf(standIn_)});
        traits_ = (samples_.front().traits | Trait::Page) & ~Traits(Trait::Outline);
        traits_.setFlag(Trait::Route, pen_ == PenSort::Connector);
        return;
    }
    const bool isOneLine = editor_.selected() && editor_.selected()->kind() == Kind::Line;
    traits_ = isOneLine ? Trait::Ends : Trait::Box;
    if (editor_.selected() && editor_.selected()->kind() == Kind::Dimension)
        traits_ = {}; // What it measures decides its place and its size.
    traits_.setFlag(Trait::Angle, hasOwnAngle(editor_));
    if (std::ranges::all_of(selection, [&](Slot slot) { return editor_.scene()[slot].kind() == Kind::Construction; }))
        traits_ = {}; // Their definitions decide.
    bool isLocked = true;
    for (const Slot slot : selection) {
        const Element& element = editor_.scene()[slot];
        isLocked = isLocked && element.extras->locked;
        if (!samples_.empty() && isBareTwin(element, *samples_.back().element))
            continue;
        samples_.push_back({&element, traitsOf(element)});
        traits_ |= samples_.back().traits;
    }
    traits_.setFlag(Trait::Locked, isLocked);
    if (const std::optional<CellRange> cells = selectedCellsIn(editor_)) {
        cellStandIns_ = standInsFor(*editor_.selected(), *cells);
        samples_.clear();
        traits_ |= Trait::Paragraphs;
        for (const Element& cell : cellStandIns_)
            samples_.push_back({&cell, traits_});
    }
}

void Inspected::commit(const QString& name, Change change, bool more)
{
    if (more)
        editor_.commitMore(name, std::move(change));
    else
        editor_.commit(name, std::move(change));
}

void Inspected::edit(const QString& name, Trait trait, const std::function<void(Element&)>& edit, bool more)
{
    if (editor_.selection().empty())
        return editPen(edit);
    const Selection edited = having(trait);
    commit(name, editElements(editor_.scene(), edited, edit), more);
    teachPens(edited);
}

void Inspected::restyle(const QString& name, Trait trait, const std::function<void(Style&)>& edit, bool more,
                        const std::function<void(TextFormat&)>& unformat)
{
    if (editor_.selection().empty())
        return editPen([&](Element& standIn) { edit(standIn.style.edit()); });
    if (const std::optional<CellRange> cells = selectedCellsIn(editor_)) {
        const auto editCells = [&](Element& table) {
            if (unformat)
                reformat(table, unformat, cells);
            restyleCells(table, *cells, edit);
        };
        return commit(name, editElements(editor_.scene(), editor_.selection(), editCells), more);
    }
    const Selection edited = having(trait);
    Change change = nearside::restyle(editor_.scene(), edited, edit);
    if (unformat) {
        change.append(editElements(editor_.scene(), edited, [&](Element& element) {
            if (reformat(element, unformat)) {
                edit(element.style.edit());
                fitToText(element);
            }
        }));
    }
    commit(name, std::move(change), more);
    teachPens(edited);
}

void Inspected::recolor(const QString& name, Color stroke, Color fill)
{
    const auto setStroke = [&](Style& style) { style.stroke = stroke; };
    const auto setBoth = [&](Style& style) {
        style.stroke = stroke;
        style.fill = fill;
    };
    if (editor_.selection().empty() && pen_ == PenSort::Shape)
        return restyle(name, Trait::Fill, setBoth, false);
    if (editor_.selection().empty())
        return restyle(name, Trait::Stroke, setStroke, false);
    if (selectedCellsIn(editor_))
        return restyle(name, Trait::Fill, [&](Style& style) { style.fill = fill; }, false);
    const Selection edited = having(Trait::Stroke);
    Change change = nearside::restyle(editor_.scene(), edited, setStroke);
    change.append(nearside::restyle(editor_.scene(), having(Trait::Fill), setBoth));
    editor_.commit(name, std::move(change));
    teachPens(edited);
}

Selection Inspected::having(Trait trait) const
{
    Selection some = editor_.selection();
    std::erase_if(some, [&](Slot slot) { return !traitsOf(editor_.scene()[slot]).testFlag(trait); });
    return some;
}

void Inspected::editPen(const std::function<void(Element&)>& edit)
{
    Pens& pens = editor_.pens();
    Element standIn = standInFor(pens, pen_);
    edit(standIn);
    styleOf(pens, pen_) = standIn.style;
    if (pen_ == PenSort::Shape)
        pens.editOtherShapes(edit);
    if (pen_ == PenSort::Connector)
        pens.route = standIn.as<LineBody>()->routing->route;
}

void Inspected::teachPens(const Selection& edited)
{
    constexpr int enough = 16;
    for (const Slot slot : edited | std::views::take(enough))
        editor_.pens().learnFrom(editor_.scene()[slot], editor_.page());
}

} // namespace nearside
