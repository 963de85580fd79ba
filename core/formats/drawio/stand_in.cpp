#include "core/formats/drawio/stand_in.h"

#include "core/formats/drawio/cell_picture.h"

namespace nearside::drawio {
namespace {

constexpr double captionSize = 9;

/// From 0 to 1, on a white page.
double lightnessOf(Color color)
{
    const double own = color.luma() / 255;
    return std::lerp(1.0, own, color.alpha / 255.0);
}

Color legibleOn(Color fill, Color text)
{
    if (!text.visible() || std::abs(lightnessOf(fill) - lightnessOf(text)) > 0.4)
        return text;
    return lightnessOf(fill) < 0.55 ? white : black;
}

std::string_view originalNameOf(const CellStyle& style)
{
    if (style.text("shape") == "image")
        return holdsPicture(style) ? "image" : style.text("image", "image");
    if (style.text("shape").starts_with("stencil("))
        return "stencil";
    return style.text("resIcon", style.text("shape"));
}

std::string withoutLibraryPrefix(const std::string& name)
{
    constexpr std::string_view prefix = "mxgraph.";
    return name.substr(name.starts_with(prefix) ? prefix.size() : 0);
}

/// "sink 1" for "mxgraph.floorplan.sink_1", and "Key Vaults" for "img/lib/azure2/security/Key_Vaults.svg".
std::string wordsFor(std::string_view name)
{
    if (name.find('/') != std::string_view::npos)
        name = name.substr(0, name.rfind('.'));
    std::string words(name.substr(name.find_last_of("./") + 1));
    std::ranges::replace_if(words, [](char c) { return c == '_' || c == '-'; }, ' ');
    return words;
}

/// Judged without a font, so that every machine makes the same file.
bool captionFits(std::string_view words, const Frame& frame)
{
    const double perLine = std::floor(frame.width / (captionSize * 0.55));
    double lines = 1;
    double used = 0;
    while (!words.empty()) {
        const auto length = static_cast<double>(takeUntil(words, ' ').size());
        if (length > perLine)
            return false;
        if (used + length > perLine) {
            ++lines;
            used = 0;
        }
        used += length + 1;
    }
    return lines * captionSize * 1.2 <= frame.height;
}

} // namespace

void makeStandIn(Element& box, const Cell& cell, Notes& notes)
{
    auto& shape = box.edit<ShapeBody>();
    shape.original = originalNameOf(cell.style);
    shape.quarterTurns = 0;
    const bool picture = cell.style.text("shape") == "image";
    if (!picture || !holdsPicture(cell.style)) // One that could not be read is noted already.
        notes.add(picture ? "Pictures that are not in the file, drawn as boxes" : "Shapes that we lack, drawn as boxes",
                  picture ? wordsFor(shape.original) : withoutLibraryPrefix(shape.original));

    Style& style = box.style.edit();
    if (picture) { // Its style's colours are not the picture's, and draw.io paints with neither.
        style.fill = cell.style.color("imageBackground", Color::rgb(0xf1f5f9));
        style.stroke = cell.style.color("imageBorder", Color::rgb(0x999999));
        style.width = 1;
    } else if (lightnessOf(style.fill) > 0.95 && lightnessOf(style.stroke) > 0.95) {
        style.stroke = Color::rgb(0x999999);
        style.width = 1;
    }
    const std::string words = wordsFor(shape.original);
    const bool icon = style.textPlace != TextPlace::Inside || picture;
    if (box.extras->labels.empty() && icon && cell.children.empty() && captionFits(words, shape.frame)) {
        style = {.stroke = style.stroke,
                 .width = style.width,
                 .dash = style.dash,
                 .fill = style.fill,
                 .opacity = style.opacity,
                 .fontSize = captionSize,
                 .textColor = Color::rgb(0x555555),
                 .padding = 0,
                 .dashPattern = style.dashPattern};
        box.setLabel(Label::plain(words));
    }
    if (style.textPlace != TextPlace::Inside || style.textBackground.visible() || box.extras->labels.empty())
        return;
    style.textColor = legibleOn(style.fill, style.textColor);
    for (TextRun& run : box.extras.edit().labels.front().runs)
        if (run.format.color && !run.format.highlight.visible())
            run.format.color = legibleOn(style.fill, *run.format.color);
}

void uncover(Element& element, std::span<const Element> behind)
{
    const auto* shape = element.as<ShapeBody>();
    if (!shape || shape->original.empty() || !shape->outline.empty())
        return;
    const Frame frame = shape->frame;
    const auto isHidden = [&](const Element& other) {
        const auto* under = other.as<ShapeBody>();
        return under && frame.rotation == 0 && frame.box().contains(under->frame.centre()) &&
               under->frame.width * under->frame.height < frame.width * frame.height;
    };
    constexpr std::size_t mostLookedAt = 500;
    if (std::ranges::none_of(behind.last(std::min(behind.size(), mostLookedAt)), isHidden))
        return;
    Style& style = element.style.edit();
    style.fill = style.fill.faded(0.2);
    style.textColor = legibleOn(style.fill, style.textColor);
}

} // namespace nearside::drawio
