#include "core/render/sheet.h"

#include "core/edit/manipulation.h"
#include "core/render/black_and_white.h"
#include "core/render/sheet_grid.h"
#include "core/render/unseen.h"

namespace nearside {
namespace {

/// Whole cells of the grid, with at least half of one to spare on each side.
Rect cellsAround(const Rect& bounds, const PageGrid& grid)
{
    constexpr double largestCell = 200;
    const double cell = std::min(grid.spacing, largestCell);
    const Rect cells = Transform::scaling(1 / cell, 1 / cell)(bounds).grown(0.5);
    return {std::floor(cells.left) * cell, std::floor(cells.top) * cell, std::ceil(cells.right) * cell,
            std::ceil(cells.bottom) * cell};
}

} // namespace

Rect paintedBounds(const Scene& scene, std::span<const Slot> elements)
{
    Rect bounds;
    for (const Slot slot : elements) {
        const Element& element = scene[slot];
        if (isRoundSegment(element))
            bounds = bounds.united(element.as<LineBody>()->ends.bounds().grown(element.style->width / 2));
        else if (!hasMargin(element))
            bounds = bounds.united(scene.box(slot));
    }
    // Only what may stick out of those needs its text laid out.
    for (const Slot slot : elements)
        if (!isRoundSegment(scene[slot]) && !bounds.encloses(scene.reach(slot)))
            bounds = bounds.united(scene.figure(slot).bounds());
    return bounds;
}

Color paperOf(const Page& page)
{
    return page.header.background.visible() ? page.header.background : white;
}

Color backgroundOf(const Page& page, std::optional<Color> wish)
{
    return page.header.blackAndWhite && wish != Color{} ? white : wish.value_or(paperOf(page));
}

Sheet::Sheet(const Page& page, std::span<const Id> only) : scene(page), background(backgroundOf(page))
{
    if (only.empty()) {
        elements = page.backToFront();
    } else {
        elements = withContents(scene, selectionOf(page, only));
        page.sortBackToFront(elements);
    }
    if (!std::ranges::all_of(page.header.layers, &Layer::visible))
        std::erase_if(elements, [&](Slot slot) { return !page.layerOf(scene[slot]).visible; });
    std::erase_if(elements, [&](Slot slot) { return !scene.exists(slot); });
    if (page.header.blackAndWhite)
        hatchScale = hatchScaleFor(scene, elements);

    constexpr double margin = 10;
    drawing = paintedBounds(scene, elements);
    Rect bounds = drawing.empty() ? Rect::around({}, 0) : drawing;
    if (page.header.grid.printed)
        bounds = gridArea = cellsAround(bounds, page.header.grid);
    bounds = bounds.grown(margin);
    // On whole units, so that what lies on the grid is sharp.
    area = {std::floor(bounds.left), std::floor(bounds.top), std::ceil(bounds.right), std::ceil(bounds.bottom)};
}

void Sheet::putOn(Paper paper, const Margins& margins, PaperFit fit)
{
    const Pagination& sheets = pagination.emplace(scene.page().header, drawing, paper, margins, fit);
    area = sheets.isTiled() ? sheets.areaInside() : sheets.toFirstSheet.inverse()(paper.area());
    if (scene.page().header.grid.printed)
        gridArea = sheets.areaInside();
}

Vector pixelSizeOf(const Rect& area, double scale)
{
    constexpr double rounding = 1e-6; // A scale that was made to give a width must give just that.
    const auto pixels = [&](double length) { return std::max(1.0, std::ceil(length * scale - rounding)); };
    return {pixels(area.width()), pixels(area.height())};
}

std::unordered_map<Slot, Figure> Sheet::seenFigures() const
{
    if (!scene.page().header.blackAndWhite)
        return seenFiguresOf(scene, elements, background);
    // What shows is decided in colour, on the page's own paper.
    std::unordered_map<Slot, Figure> figures = seenFiguresOf(scene, elements, paperOf(scene.page()).over(white));
    // The look of an element depends on its neighbours, and those that are left out must have no say.
    std::vector<Slot> chosen = elements;
    std::ranges::sort(chosen);
    for (const Slot slot : scene.unsortedIn(area.united(drawing)))
        if (!std::ranges::binary_search(chosen, slot))
            figures[slot] = {};
    return figures;
}

DrawOptions Sheet::drawOptions(const std::unordered_map<Slot, Figure>& figures) const
{
    return {.figures = &figures, .hatchScale = hatchScale};
}

void Sheet::drawOn(Surface& surface) const
{
    const std::unordered_map<Slot, Figure> seen = seenFigures();
    drawPrintedGrid(surface, scene.page().header, gridArea, area);
    drawElements(surface, scene, elements, drawOptions(seen));
}

Transform Sheet::toPixels() const
{
    return Transform::translation(Point{} - area.topLeft()).then(Transform::scaling(scale, scale));
}

} // namespace nearside
