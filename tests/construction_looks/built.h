#pragma once

#include "core/constructing/workbench.h"
#include "core/text/text_layout.h"
#include "tests/support/scenes.h"

namespace nearside::testing {

/// The page that those statements make. An element's id is its name.
inline Page pageBuiltBy(const std::vector<std::string>& statements)
{
    Workbench bench;
    for (const std::string& statement : statements)
        bench.run(statement);
    return makePage({bench.made().begin(), bench.made().end()});
}

inline Element& elementIn(Page& page, const Id& id)
{
    return page.elements.edit(page.elements.slotOf(id).value());
}

inline ConstructionBody& bodyIn(Page& page, const Id& id)
{
    return elementIn(page, id).edit<ConstructionBody>();
}

inline void putInFront(Page& page, Element element)
{
    element.order = static_cast<double>(page.elements.size());
    page.elements.put(std::move(element));
}

inline Figure figureNamed(const Scene& scene, const Id& id)
{
    return scene.figure(slotNamed(scene, id));
}

inline Point inCentimetres(double x, double y)
{
    return plane::toPage(Point{x, y});
}

/// Its texts, with a bar between each two.
inline std::string wordsOf(const Figure& figure)
{
    std::string words;
    for (const PlacedText& text : figure.texts) {
        words += words.empty() ? "" : "|";
        for (const TextLine& line : text.layout->lines)
            for (const TextSpan& span : line.spans)
                words += span.text;
    }
    return words;
}

/// About what the letters of its caption cover.
inline Rect captionBoxOf(const Scene& scene, const Id& id)
{
    const PlacedText text = figureNamed(scene, id).texts.at(0);
    const Rect box = text.toPage(text.box);
    return {box.left, box.top + box.height() / 5, box.right, box.bottom - box.height() / 5};
}

/// Moves a free point, and returns the areas that look different.
inline std::vector<Rect> dragTo(Scene& scene, const Id& point, Point to)
{
    const Element& before = scene[slotNamed(scene, point)];
    Element after = before;
    after.edit<ConstructionBody>().at = to;
    Change change{scene.page().id};
    change.replace(before, after);
    return scene.apply(change);
}

/// Something of every sort, on the free points A, B and C, each shown with its name and its value.
inline Page pageOfEverySort()
{
    Page page = pageBuiltBy({"A = (0, 0)",
                             "B = (6, 0)",
                             "C = (2, 4)",
                             "t = Polygon(A, B, C)",
                             "s = Segment(A, B)",
                             "v = Vector(A, C)",
                             "r = Ray(B, C)",
                             "l = Line(C, s)",
                             "c = Circle(A, B, C)",
                             "e = Ellipse(A, B, C)",
                             "a = Semicircle(A, B)",
                             "w = CircularSector(A, B, C)",
                             "g = Region(a, s)",
                             "α = Angle(B, A, C)",
                             "d = Distance(A, C)",
                             "q = Area(t)",
                             "m = Ticks(A, C)",
                             "n = Arrows(A, B)",
                             "b = Brace(B, A)",
                             "k = Slider(0, 5)",
                             "T = Text(\"d = \" + d, B)",
                             "u = Curve(cos(z), sin(2z), z, 0, 7)",
                             "o = Axes(-3, 3, -2, 4) in (12, 0)",
                             "f(x) = d / x",
                             "h = NumberLine(-3, 3) in (0, -5)",
                             "i = Interval(h, -1, 2, true, false)"});
    for (const Slot slot : page.elements.usedSlots()) {
        auto& body = page.elements.edit(slot).edit<ConstructionBody>();
        body.hidden = false;
        body.caption = Caption::NameAndValue;
        body.hatched = body.grid = true;
        body.marks = ConstructionBody::mostMarks;
    }
    return page;
}

} // namespace nearside::testing
