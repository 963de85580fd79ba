#include "tests/tools/monkey.h"

#include "core/document/id_seed.h"
#include "core/document/solid_element.h"
#include "core/edit/arrange.h"
#include "core/edit/connectors.h"
#include "core/edit/grouping.h"
#include "core/edit/pages.h"
#include "core/edit/solids.h"
#include "core/edit/split_join.h"
#include "core/edit/stacking.h"
#include "core/edit/table_edits.h"
#include "core/figure/catalogue.h"
#include "core/figure/parts.h"
#include "core/figure/solid_figure.h"
#include "core/placing/lay_out.h"
#include "core/placing/tidy_up.h"
#include "core/solid/built_in.h"
#include "ui/tools/compound_sorts.h"
#include "ui/tools/kinds/table.h"
#include "ui/tools/parts.h"
#include "ui/tools/sequence_actions.h"

namespace nearside::testing {

Monkey::Monkey(Driver& driver, unsigned seed) : driver_(driver), editor_(driver.editor), random_(seed)
{
    seedRandomIds(seed);
    for (const auto& habits : {pointerHabits(), keyHabits(), commandHabits(), partHabits(), pageHabits()})
        for (const Habit& habit : habits)
            habits_.insert(habits_.end(), habit.weight, habit);
}

std::string Monkey::act()
{
    const Habit habit = anyOf(habits_);
    habit.act();
    return habit.name;
}

Point Monkey::anywhere()
{
    const double scale = oneIn(200) ? 2e6 : 1;
    return {static_cast<double>(below(2400)) / 3 * scale, static_cast<double>(below(600)) * scale};
}

Point Monkey::somewhere()
{
    const std::vector<Slot> all = editor_.page().backToFront();
    if (all.empty() || oneIn(4))
        return anywhere();
    const Slot slot = anyOf(all);
    const Element& element = editor_.scene()[slot];
    const double fraction = static_cast<double>(below(5)) / 4;
    if (const auto* solid = element.as<SolidBody>())
        return anyOf(drawnEdgesOf(*solid)).line.pointAt(fraction);
    if (const auto* path = element.as<PathBody>())
        return stationAt(path->points, fraction).point;
    if (element.isCompound() && !oneIn(3))
        return element.frame()->toPage()(boxOfPart(element, below(element.labelCount())).at({fraction, 0.5}));
    if (element.frame())
        return element.frame()->at({fraction, static_cast<double>(below(3)) / 2});
    if (const plane::Value value = editor_.scene().valueAt({element.id}); value.as<Point>())
        return plane::toPage(*value.as<Point>());
    const std::vector<Polyline> outline = editor_.scene().outline(slot).flattened();
    return outline.empty() ? anywhere() : stationAt(outline.front(), fraction).point;
}

Point Monkey::onAHandle()
{
    const std::vector<Handle> handles = driver_.toolbox.handles();
    return handles.empty() ? somewhere() : anyOf(handles).at;
}

Qt::KeyboardModifiers Monkey::someKeys()
{
    return oneIn(4) ? anyOf(std::array{shiftKey, ctrlKey, altKey}) : Qt::NoModifier;
}

Vector Monkey::someDirection()
{
    return Vector::atDegrees(90.0 * static_cast<double>(below(4)));
}

void Monkey::drag(Point from)
{
    driver_.press(from, someKeys()).moveTo(somewhere());
    if (!oneIn(6))
        driver_.release();
}

std::vector<Monkey::Habit> Monkey::pointerHabits()
{
    const auto clicksWith = [this](Tool tool) {
        driver_.use(tool);
        for (std::size_t count = 2 + below(4); count > 0; --count)
            driver_.click(somewhere());
        driver_.enter();
    };
    // Most tools are of geometry, and would crowd out the others.
    const auto someTool = [this](bool ofGeometry) {
        const auto others = static_cast<std::size_t>(Tool::FirstOfGeometry);
        return anyOf(ofGeometry ? toolKinds().subspan(others) : toolKinds().first(others)).tool;
    };
    return {
        {"hover", 4, [this] { driver_.moveTo(somewhere()); }},
        {"release", 2, [this] { driver_.release(); }},
        {"click", 14, [this] { driver_.press(somewhere()).release(); }},
        {"add by click", 5, [this] { driver_.click(somewhere(), shiftKey); }},
        {"click a handle", 3, [this] { driver_.click(onAHandle()); }},
        {"double-click", 5, [this] { driver_.doubleClick(oneIn(3) ? onAHandle() : somewhere()); }},
        {"drag", 14, [this] { drag(somewhere()); }},
        {"drag a handle", 20, [this] { drag(onAHandle()); }},
        {"draw", 8, [=, this] { driver_.use(someTool(oneIn(4))), drag(somewhere()); }},
        {"connect", 14, [this] { driver_.use(oneIn(3) ? Tool::Line : Tool::Connector), drag(somewhere()); }},
        {"draw by clicks", 10, [=] { clicksWith(someTool(false)); }},
        {"construct", 16, [=] { clicksWith(someTool(true)); }},
        {"put the tool down", 6, [this] { driver_.use(Tool::Select); }},
        {"place a shape", 6,
         [this] {
             const std::string_view name = oneIn(5) ? "container" : anyOf(shapeCatalogue()).name;
             driver_.toolbox.placeShape(name, anywhere());
         }},
        {"place a solid", 1,
         [this] {
             driver_.use(Tool::Select);
             editor_.add("Solid", {solidElement(textbookSolid(anyOf(builtIns()).make()))});
         }},
        {"zoom", 2, [this] { driver_.zoom(anyOf(std::array{1.0, 1.0, 1.25, 0.1, 30.0})); }},
        {"grid", 1, [this] { driver_.toolbox.setGrid(oneIn(2)); }},
    };
}

std::vector<Monkey::Habit> Monkey::keyHabits()
{
    static constexpr std::array texts{"", "a", "Two\nlines", "\"quoted\" <b> \\ \t", "длинная подпись без конца 漢字"};
    return {
        {"escape", 6, [this] { driver_.escape(); }},
        {"enter", 3, [this] { driver_.enter(); }},
        {"type", 8,
         [this] {
             if (Typing* typing = driver_.enter().toolbox.typing())
                 typing->setRuns(Label::plain(anyOf(texts)).runs);
         }},
        {"type an amount", 8,
         [this] {
             static constexpr std::array amounts{"40",    "0",   "-7,5", "3",  "30<60", "<10",
                                                 "80x50", "1e9", "400",  "2+", "1:2",   "3 4 5"};
             if (driver_.toolbox.takesAsAmount("1"))
                 driver_.amount(anyOf(amounts));
         }},
        {"nudge", 4, [this] { driver_.toolbox.nudge(someDirection(), false, true); }},
        {"build", 4, [this] { driver_.toolbox.build(someDirection()); }},
        {"tab", 2, [this] { editor_.settle(), editor_.selectNext(oneIn(2)); }},
        {"select all", 2, [this] { editor_.settle(), editor_.selectAll(); }},
        {"undo", 6, [this] { driver_.toolbox.undo(); }},
        {"redo", 3, [this] { editor_.redo(); }},
    };
}

std::vector<Monkey::Habit> Monkey::commandHabits()
{
    using Command = std::function<Change(const Scene&, const Selection&)>;
    const auto doing = [this](const Command& command) { return [=, this] { driver_.perform(command); }; };
    const auto editing = [&](Kind kind, const std::function<void(Element&)>& edit) {
        return doing([=](const Scene& scene, const Selection& chosen) {
            return editElements(scene, chosen,
                                [&](Element& element) { element.kind() == kind ? edit(element) : void(); });
        });
    };
    const auto way = [this] { return oneIn(2) ? Way::Across : Way::Down; };
    const Id* entered = &editor_.enteredGroup();
    return {
        {"delete", 4, doing(removeElements)},
        {"unglue", 1, doing(unglue)},
        {"break apart", 2, doing(breakApart)},
        {"join", 2, doing([](const Scene& scene, const Selection& chosen) { return join(scene, chosen).change; })},
        {"paste", 3,
         [this] {
             if (editor_.selection().size() < 12)
                 driver_.copyAndPaste(someDirection() * 40);
         }},
        {"group", 5, [this] { driver_.group(); }},
        {"ungroup", 2, doing([=](auto& scene, auto& chosen) { return ungroup(scene, chosen, *entered); })},
        {"lock", 2, doing([this](auto& scene, auto& chosen) { return setLocked(scene, chosen, oneIn(3)); })},
        {"restack", 4, doing([this](auto& scene, auto& chosen) { return restack(scene, chosen, Restack(below(4))); })},
        {"align", 2, doing([=](auto& scene, auto& chosen) { return align(scene, chosen, *entered, way(), 0.5); })},
        {"distribute", 1, doing([=](auto& scene, auto& chosen) { return distribute(scene, chosen, *entered, way()); })},
        {"same size", 1, doing([=](auto& scene, auto& chosen) { return matchSize(scene, chosen, *entered, {way()}); })},
        {"flip", 2, doing([=](auto& scene, auto& chosen) { return flip(scene, chosen, way()); })},
        {"turn", 1, doing([](auto& scene, auto& chosen) { return turn(scene, chosen, 90); })},
        {"lay out", 3, doing([this](auto& scene, auto& chosen) {
             return layOut(scene, oneIn(2) ? chosen : Selection{}, Direction(below(4)));
         })},
        {"tidy up", 2, doing([=, this](auto& scene, auto& chosen) {
             return tidyUp(scene, oneIn(2) ? chosen : Selection{}, *entered);
         })},
        {"reverse", 2, doing(reverseLines)},
        {"route", 3, editing(Kind::Line, [this](Element& line) { setRoute(line, Route(below(3))); })},
        {"another solid", 2, doing([this](const Scene& scene, const Selection& chosen) {
             const auto solid = std::ranges::find(chosen, Kind::Solid, [&](Slot slot) { return scene[slot].kind(); });
             return solid == chosen.end() ? Change{}
                                          : replaceSolid(scene, *solid, textbookSolid(anyOf(builtIns()).make()));
         })},
        {"restyle", 4,
         [this] {
             const Style other{.width = static_cast<double>(below(12)),
                               .fill = oneIn(3) ? Color{} : white,
                               .cornerRadius = static_cast<double>(below(3) * 10),
                               .endArrow = Arrowhead(below(6)),
                               .fontSize = static_cast<double>(below(30))};
             editor_.restyle("Style", [&](Style& style) { style = other; }, oneIn(2));
         }},
    };
}

std::vector<Monkey::Habit> Monkey::partHabits()
{
    const auto selectSomeParts = [this] {
        editor_.settle();
        std::vector<Slot> compounds = editor_.page().backToFront();
        std::erase_if(compounds, [&](Slot slot) { return !editor_.scene()[slot].isCompound(); });
        if (!compounds.empty())
            editor_.selectWithin(anyOf(compounds));
        if (const Element* only = editor_.selected(); only && only->isCompound())
            editor_.selectParts(PartSelection{below(only->labelCount()), below(only->labelCount())});
        return editor_.selectedParts();
    };
    return {
        {"place a compound", 3, [this] { driver_.toolbox.placeCompound(anyOf(compoundSorts()), anywhere()); }},
        {"select parts", 3, selectSomeParts},
        {"drag a part's handle", 6, [=, this] { selectSomeParts(), driver_.moveTo(somewhere()), drag(onAHandle()); }},
        {"step among parts", 2, [this] { driver_.toolbox.selectPartBeside(someDirection(), oneIn(2)); }},
        {"delete parts", 2, [=, this] { selectSomeParts(), deleteSelectedParts(editor_); }},
        {"type parts", 6,
         [=, this] {
             static constexpr std::array texts{"", "id int PK", "--", "a\n--\nb()", "<<x>>"};
             if (selectSomeParts())
                 driver_.use(Tool::Select).enter();
             for (int count = 0; count < 4 && driver_.toolbox.typing() && driver_.toolbox.typing()->isOfPart();
                  ++count) {
                 driver_.toolbox.typing()->setRuns(Label::plain(anyOf(texts)).runs);
                 driver_.toolbox.stepTyping(TypingStep(below(3)));
             }
         }},
        {"change a sequence", 8,
         [=, this] { selectSomeParts(), sequenceActions()[below(sequenceActionCount)].perform(editor_); }},
        {"merge cells", 1,
         [=, this] {
             if (const auto parts = selectSomeParts(); parts && editor_.selected()->as<TableBody>())
                 editor_.commit("Merge", editElements(editor_.scene(), editor_.selection(), [&](Element& table) {
                                    mergeCells(table.edit<TableBody>(),
                                               selectedCellsOf(*table.as<TableBody>(), *parts));
                                }));
         }},
    };
}

std::vector<Monkey::Habit> Monkey::pageHabits()
{
    const auto doing = [this](const std::function<ChangeList()>& command) {
        return [=, this] { driver_.perform([&](const Scene&, const Selection&) { return command(); }); };
    };
    const auto layering = [&](const std::function<void(std::vector<Layer>&)>& edit) {
        return doing(
            [=, this] { return editHeader(editor_.page(), [&](PageHeader& header) { edit(header.layers); }); });
    };
    const auto layer = [this] { return anyOf(editor_.page().header.layers).id; };
    const auto page = [this] { return below(editor_.document().pages.size()); };
    const Document* document = &editor_.document();
    return {
        {"add a layer", 1, layering([](auto& layers) { layers.push_back({randomId(), "Layer"}); })},
        {"switch a layer", 2, layering([this](auto& layers) {
             Layer& switched = layers[below(layers.size())];
             switched.visible = !oneIn(5);
             switched.locked = oneIn(5);
         })},
        {"reorder layers", 1, layering([](auto& layers) { std::ranges::reverse(layers); })},
        {"choose a layer", 1, [=, this] { editor_.setActiveLayer(layer()); }},
        {"move to a layer", 2, doing([=, this] { return moveToLayer(editor_.scene(), editor_.selection(), layer()); })},
        {"remove a layer", 1, doing([=, this] { return removeLayer(editor_.page(), layer()); })},
        {"add a page", 1, doing([=, this] {
             const auto add = oneIn(4) ? addPage : duplicatePage;
             return add(*document, page(), "Another");
         })},
        {"move a page", 1, doing([=, this] { return movePage(*document, editor_.pageIndex(), page()); })},
        {"remove a page", 1, doing([=] { return removePage(*document, page()); })},
        {"show a page", 1, [=, this] { editor_.showPage(page()); }},
    };
}

} // namespace nearside::testing
