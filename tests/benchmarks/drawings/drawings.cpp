#include "tests/benchmarks/drawings/drawings.h"

#include "core/base/error.h"
#include "core/base/number.h"

#include <random>

namespace nearside::bench {
namespace {

/// Makes the elements of one drawing, one after another.
class Draughtsman {
public:
    explicit Draughtsman(std::size_t count) : count_(count), side_(sheetSideFor(count)) {}

    Element shortLine(std::size_t index)
    {
        for (;;) {
            const Point start{between(0, side_), between(0, side_)};
            if (const Point end = start + stride(); Rect{0, 0, side_, side_}.contains(end))
                return line(index, start, end);
        }
    }

    Element longLine(std::size_t index)
    {
        const auto [from, to] = std::array{between(0, side_), between(0, side_)};
        return index % 2 == 0 ? line(index, {0, from}, {side_, to}) : line(index, {from, 0}, {to, side_});
    }

    Element lineOnTheSpot(std::size_t index)
    {
        const Vector half = stride() / 2;
        return line(index, Point{100, 100} - half, Point{100, 100} + half);
    }

    Element groupedLine(std::size_t index)
    {
        Element element = shortLine(index);
        element.extras.edit().group = "all";
        return element;
    }

    /// Each starts on the middle of the one before, and they wind to and fro down the sheet.
    Element chainLink(std::size_t index)
    {
        const std::size_t columns = columnsFor(count_);
        const std::size_t row = index / columns;
        const std::size_t column = row % 2 == 0 ? index % columns : columns - 1 - index % columns;
        Element element = line(index, {}, cell(column, row, {60, 60}));
        if (index > 0)
            element.edit<LineBody>().setEnd(End::Start, {}, Glue{idOf(index - 1), Glue::Along{0.5}});
        return element;
    }

    /// In turn a labelled shape on a loose grid, and a connector from it to the neighbour on its left or above.
    Element diagramPart(std::size_t index)
    {
        const std::size_t columns = columnsFor(count_ / 2);
        const std::size_t column = index / 2 % columns;
        const std::size_t row = index / 2 / columns;
        if (index % 2 == 0)
            return shape(index, cell(column, row, {220, 160}));
        const bool upwards = row > 0 && (column == 0 || random_() % 2 == 0);
        return connector(index, index == 1 ? 2 : index - 1 - 2 * (upwards ? columns : 1));
    }

    /// The same with a label on every connector, and jumps.
    Element labelledPart(std::size_t index)
    {
        Element element = diagramPart(index);
        if (element.kind() == Kind::Line) {
            element.style = jumpingStyle_;
            element.setLabel(Label::plain("sends"));
        }
        return element;
    }

    /// A diagram with every shape on one spot.
    Element heapPart(std::size_t index)
    {
        return index % 2 == 0 ? shape(index, cell(0, 0, {})) : connector(index, index == 1 ? 2 : index - 3);
    }

    /// The same with every connector going to the first shape, which is in the middle.
    Element hubPart(std::size_t index)
    {
        const std::size_t columns = columnsFor(count_ / 2);
        const std::size_t place = (index / 2 + columns / 2 * (columns + 1)) % (columns * columns);
        return index % 2 == 0 ? shape(index, cell(place % columns, place / columns, {220, 160}))
                              : connector(index, index == 1 ? 2 : 0);
    }

private:
    static Id idOf(std::size_t index) { return 'e' + std::to_string(index); }
    static std::size_t columnsFor(std::size_t count) { return static_cast<std::size_t>(std::sqrt(count)) + 1; }
    static Shared<Style> penOf(std::uint32_t rgb) { return Style{.stroke = Color::rgb(rgb), .width = 1.5}; }

    double between(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }

    Vector stride()
    {
        const double length = between(20, 200);
        return Vector::atDegrees(between(0, 360)) * length;
    }

    Point cell(std::size_t column, std::size_t row, Vector pitch)
    {
        return {static_cast<double>(column) * pitch.x + std::round(between(0, 50)),
                static_cast<double>(row) * pitch.y + std::round(between(0, 50))};
    }

    Element line(std::size_t index, Point start, Point end)
    {
        const auto rounded = [](Point at) { return Point{roundToDecimals(at.x, 2), roundToDecimals(at.y, 2)}; };
        return {idOf(index), LineBody{{rounded(start), rounded(end)}}, pens_[random_() % pens_.size()]};
    }

    Element shape(std::size_t index, Point corner)
    {
        const ShapeBody body{{corner.x, corner.y, 120, 60}, random_() % 4 == 0 ? "ellipse" : "rectangle"};
        Element element{idOf(index), Shared(body), shapeStyle_};
        element.setLabel(Label::plain("Step " + std::to_string(index / 2)));
        return element;
    }

    /// From the element before it.
    [[nodiscard]] Element connector(std::size_t index, std::size_t to) const
    {
        const Routing routing{Route::Elbow, {Glue{idOf(index - 1)}, Glue{idOf(to)}}};
        return {idOf(index), LineBody{{}, routing}, connectorStyle_};
    }

    std::size_t count_;
    double side_;
    std::mt19937_64 random_{1};
    std::array<Shared<Style>, 4> pens_{penOf(0x1f2937), penOf(0xb91c1c), penOf(0x1d4ed8), penOf(0x047857)};
    Shared<Style> shapeStyle_ = Style{.fill = Color::rgb(0xdbeafe)};
    Shared<Style> connectorStyle_ = Style{.endArrow = Arrowhead::Arrow};
    Shared<Style> jumpingStyle_ = Style{.endArrow = Arrowhead::Arrow, .lineJump = LineJump::Arc};
};

struct Drawing {
    std::string_view name;
    Element (Draughtsman::*elementAt)(std::size_t index);
};

constexpr auto drawings = std::to_array<Drawing>({
    {"lines", &Draughtsman::shortLine},
    {"diagram", &Draughtsman::diagramPart},
    {"labelled", &Draughtsman::labelledPart},
    {"long", &Draughtsman::longLine},
    {"spot", &Draughtsman::lineOnTheSpot},
    {"group", &Draughtsman::groupedLine},
    {"chain", &Draughtsman::chainLink},
    {"heap", &Draughtsman::heapPart},
    {"hub", &Draughtsman::hubPart},
});

} // namespace

std::vector<std::string> drawingNames()
{
    const auto names = drawings | std::views::transform(&Drawing::name);
    return {names.begin(), names.end()};
}

std::vector<Element> elementsOf(const Workload& workload)
{
    const auto* drawing = std::ranges::find(drawings, workload.drawing, &Drawing::name);
    if (drawing == drawings.end())
        throw Error{"there is no drawing named " + inQuotes(workload.drawing)};
    Draughtsman draughtsman(workload.count);
    std::vector<Element> elements;
    elements.reserve(workload.count);
    for (std::size_t index = 0; index < workload.count; ++index) {
        elements.push_back((draughtsman.*drawing->elementAt)(index));
        elements.back().order = static_cast<double>(index);
    }
    return elements;
}

Document documentOf(std::span<const Element> elements)
{
    Document document = Document::blank();
    Page& page = document.pages.front();
    for (const Element& element : elements) {
        page.elements.put(element);
        if (const Id& group = element.extras->group; !group.empty() && !page.groups.find(group))
            page.groups.put({group});
    }
    return document;
}

double sheetSideFor(std::size_t count)
{
    return 60 * std::sqrt(count);
}

} // namespace nearside::bench
