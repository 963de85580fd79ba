#pragma once

#include "core/document/solid_element.h"
#include "core/figure/parts.h"
#include "core/pictures/picture.h"
#include "core/plane/parser.h"
#include "tests/support/scenes.h"

#include <QBuffer>
#include <QImage>

namespace nearside::testing {

inline Picture redPicture()
{
    QImage pixels(4, 4, QImage::Format_RGB32);
    pixels.fill(Qt::red);
    QBuffer file;
    pixels.save(&file, "PNG");
    return {"image/png", file.data().toStdString()};
}

inline AnyBody sampleBodyOf(Kind kind)
{
    const Frame frame{20, 30, 160, 120};
    switch (kind) {
    case Kind::Line: return LineBody{{{20, 30}, {180, 150}}, Routing{.waypoints = {{90, 40}}}};
    case Kind::Shape: return Shared(ShapeBody{frame, "ellipse"});
    case Kind::Path: return Shared(PathBody{{{20, 30}, {180, 30}, {100, 150}}, true});
    case Kind::Image: return Shared(ImageBody{frame, redPicture()});
    case Kind::Solid: return Shared(SolidBody{frame});
    case Kind::Dimension: return Shared(DimensionBody{.points = {{{20, 30}, {180, 150}}}, .offset = 24});
    case Kind::Table:
        return Shared(TableBody{.frame = frame,
                                .header = true,
                                .columns = {{"a"}, {"b", 60}},
                                .rows = {TableRow{"head"}, TableRow{"body"}}});
    case Kind::Sequence:
        return Shared(SequenceBody{
            .frame = frame, .participants = {{"a"}, {"b"}}, .steps = {{.id = "call", .from = "a", .to = "b"}}});
    case Kind::Construction:
        return Shared(ConstructionBody{
            .sort = plane::Sort::Circle, .name = "c", .definition = plane::parseTerm("Circle((3, -2), 1.5)").term});
    }
    return {};
}

/// An element of that kind called "sample", with the label "Sample text", and a connector "tie" that floats on it.
inline Page samplePageOf(Kind kind)
{
    Element sample = labelled({"sample", sampleBodyOf(kind)}, "Sample text");
    fitToParts(sample);
    return makePage({sample, glued(makeLine("tie", {{500, 400}, {}}), End::Finish, {"sample"})});
}

} // namespace nearside::testing
