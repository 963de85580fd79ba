#include "core/base/error.h"
#include "core/base/number.h"
#include "core/formats/dia/appearance.h"
#include "core/formats/dia/notation.h"
#include "core/formats/dia/shape_kinds.h"
#include "core/formats/dia/text_placement.h"
#include "core/formats/foreign/draft.h"
#include "core/pictures/picture.h"
#include "core/text/text_estimate.h"
#include "core/text/text_layout.h"

namespace nearside::dia {
namespace {

Frame frameOf(const Object& object)
{
    const Properties& properties = object.properties;
    if (const auto corner = properties["elem_corner"].point())
        return {corner->x,
                corner->y,
                properties["elem_width"].length(2),
                properties["elem_height"].length(2),
                properties["angle"].number(),
                properties["flip_horizontal"].flag(),
                properties["flip_vertical"].flag()};
    if (!properties["obj_bb"])
        throw Error{"it has no position"};
    return Frame::of(properties["obj_bb"].rectangle());
}

Element freeText(const Object& object, Notes& notes)
{
    const Properties& properties = object.properties;
    const auto handle = properties["obj_pos"].point();
    Style style = styleOf(properties, notes);
    auto block = takeText(style, properties.within("text"), handle.value_or(Point{}));
    if (!block || !(handle || properties.within("text")["pos"].point()))
        throw Error{"it has no position, or no text"};
    const double margin = std::max(0.0, properties["margin"].length());
    if (handle && properties["valign"])
        hangFromHandle(*block, style, *handle, properties["valign"].choice(), margin);
    // A background that reaches past the letters needs a box.
    const bool isBoxed = properties["show_background"].flag() && margin > 0;
    style.padding = isBoxed ? margin : 0;
    style.stroke = isBoxed ? Color{} : style.stroke;
    style.textBackground = properties["show_background"].flag() && !isBoxed ? style.fill : Color{};
    const double width = std::round(likelyWidth(block->text, style));
    const Frame upright{roundToDecimals(block->top.x - width * fractionOf(style.align) - style.padding, 2),
                        roundToDecimals(block->top.y - style.padding, 2), width + 2 * style.padding,
                        block->height + 2 * style.padding};
    const double angle = properties["text_angle"].number();
    const Frame frame =
        angle == 0 ? upright : upright.transformed(Transform::rotation(-angle, handle.value_or(block->top)));
    Element text{.body = ShapeBody{.frame = frame, .shape = isBoxed ? "rectangle" : "text"}, .style = style};
    text.setLabel(Label::plain(block->text));
    return text;
}

/// Text that Dia draws as the outlines of its letters.
Element outlinedText(const Object& object, Notes& notes)
{
    Style style = styleOf(object.properties, notes);
    style.textColor = style.fill.visible() ? style.fill : style.stroke;
    style.textRotation = std::fmod(object.properties["rotation"].number(), 360);
    Element text{.body = ShapeBody{.frame = frameOf(object), .shape = "text"}, .style = style};
    text.setLabel(Label::plain(object.properties["name"].string()));
    return text;
}

Element curvedShape(const Object& object, Notes& notes)
{
    enum Paint { Stroke = 1, Fill = 2 };
    Path path = object.properties["bez_points"].path();
    if (path.empty())
        throw Error{"it has no points"};
    Style style = styleOf(object.properties, notes);
    const int paint = object.properties["stroke_or_fill"].choice(Stroke | Fill);
    style.stroke = paint & Stroke ? style.stroke : Color{};
    style.fill = paint & Fill ? style.fill : Color{};
    if (paint & Fill)
        path.close();
    const Rect box = path.bounds();
    return {.body = ShapeBody{.frame = Frame::of(box), .outline = {{path.transformed(toFractionsOf(box))}}},
            .style = style};
}

/// Only a picture inside the file is shown. One that it merely names is never read.
Element image(const Object& object, Notes& notes)
{
    if (const Property data = object.properties.within("pixbuf")["data"]) {
        const Frame frame = frameOf(object);
        try {
            return {.body = ImageBody{frame, pictureFromDataUrl("data:;base64," + data.values().front().text)}};
        } catch (const Error& error) {
            object.log.faults->add("Pictures that cannot be shown", error.what(), object.log.placeOf(object.node));
        }
    }
    const std::string file = object.properties["file"].string();
    Element box{.body = standIn(frameOf(object), file.empty() ? object.type : file, notes)};
    box.setLabel(Label::plain(file.empty() ? "Picture" : file.substr(file.find_last_of("/\\") + 1)));
    return box;
}

ShapeBody bodyLike(const Likeness& likeness, const Frame& frame)
{
    ShapeBody body{.frame = frame, .shape = std::string(likeness.shape), .quarterTurns = likeness.quarterTurns};
    if (!likeness.body.empty())
        body.outline.push_back({Path::fromSvg(likeness.body)});
    if (!likeness.lines.empty())
        body.outline.push_back({Path::fromSvg(likeness.lines), Color{}});
    return body;
}

/// Our usual insets suit our usual sizes, and Dia's shapes are larger.
void setInset(ShapeBody& body, const Properties& properties)
{
    Frame& frame = body.frame;
    if (const Property shear = properties["shear_angle"]) {
        const double slant = frame.height / std::tan(toRadians(std::clamp(shear.number(), 10.0, 170.0)));
        body.inset = std::round(std::abs(slant));
        frame.flipX = slant < 0;
    } else if (body.shape == "cylinder" || body.shape == "document" || body.shape == "note" ||
               body.shape == "predefined-process" || body.shape == "internal-storage") {
        body.inset = std::round(std::min(frame.width, frame.height) * (body.shape == "note" ? 0.3 : 0.14));
    }
}

/// The frames of these take in their captions, and ours hold only the figure.
void leaveOutCaption(ShapeBody& body, const Object& object, const TextBlock& caption)
{
    const bool isActor = object.type == "UML - Actor";
    if (!isActor && object.type != "UML - Classicon" && !object.properties["text_outside"].flag())
        return;
    Frame& frame = body.frame;
    frame.height = std::max(1.0, caption.top.y - frame.y - 4);
    const double width = std::min(frame.width, frame.height * (isActor                          ? 0.5
                                                               : object.type == "UML - Usecase" ? 1.6
                                                                                                : 1));
    frame.x += (frame.width - width) / 2;
    frame.width = width;
}

Element libraryShape(const Object& object, Notes& notes)
{
    const Properties& properties = object.properties;
    const auto likeness = likenessOf(object.type);
    ShapeBody body = likeness ? bodyLike(*likeness, frameOf(object)) : standIn(frameOf(object), object.type, notes);
    setInset(body, properties);
    Style style = styleOf(properties, notes);
    const auto block = takeText(style, properties.within(properties["text"] ? "text" : "name"), body.frame.centre());
    if (block)
        leaveOutCaption(body, object, *block);
    Element shape{.body = std::move(body), .style = style};
    if (block && !block->text.empty()) {
        addText(shape, object, *block);
        if (const std::string more = likeness ? "" : properties.strings(); !more.empty())
            shape.extras.edit().labels.front().append('\n' + more);
    } else if (!likeness) {
        const std::string name = properties.strings();
        if (name.empty())
            shape.style = Style{.stroke = style.stroke, .width = style.width, .fill = style.fill, .padding = 2};
        shape.setLabel(Label::plain(name.empty() ? object.shortType() : name));
    }
    addShapeNotation(shape, object, notes);
    return shape;
}

} // namespace

Element shapeOf(const Object& object, Notes& notes)
{
    const std::string_view type = object.type;
    if (type == "Standard - Text")
        return freeText(object, notes);
    if (type == "Standard - Outline")
        return outlinedText(object, notes);
    if (type == "Standard - Beziergon" || type == "Standard - Path")
        return curvedShape(object, notes);
    if (type == "Standard - Image")
        return image(object, notes);
    if (const Property corners = object.properties["poly_points"])
        return {.body = PathBody{corners.points(), true}, .style = styleOf(object.properties, notes)};
    return libraryShape(object, notes);
}

} // namespace nearside::dia
