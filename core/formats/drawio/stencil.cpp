#include "core/formats/drawio/stencil.h"

#include "core/base/number.h"
#include "core/encoding/css_color.h"
#include "core/formats/drawio/wrapping.h"

namespace nearside::drawio {
namespace {

Point stencilPoint(const XmlNode& node, const std::string& suffix = {})
{
    return {node.number('x' + suffix), node.number('y' + suffix)};
}

Path stencilPath(const XmlNode& node)
{
    Path path;
    for (const XmlNode& step : node.children) {
        if (step.name == "move" || path.empty())
            path.moveTo(stencilPoint(step));
        else if (step.name == "line")
            path.lineTo(stencilPoint(step));
        else if (step.name == "quad")
            path.quadTo(stencilPoint(step, "1"), stencilPoint(step, "2"));
        else if (step.name == "curve")
            path.cubicTo(stencilPoint(step, "1"), stencilPoint(step, "2"), stencilPoint(step, "3"));
        else if (step.name == "arc")
            path.arcTo({step.number("rx"), step.number("ry")}, step.number("x-axis-rotation"),
                       step.number("large-arc-flag") != 0, step.number("sweep-flag") != 0, stencilPoint(step));
        else if (step.name == "close")
            path.close();
    }
    return path;
}

std::optional<Path> stencilFigure(const XmlNode& node)
{
    if (node.name == "path")
        return stencilPath(node);
    if (node.name != "rect" && node.name != "roundrect" && node.name != "ellipse")
        return std::nullopt;
    const Rect box = Rect::between(stencilPoint(node), stencilPoint(node) + Vector{node.number("w"), node.number("h")});
    if (node.name == "ellipse")
        return Path::ellipse(box);
    const double percent = node.name == "rect" ? 0 : node.number("arcsize") > 0 ? node.number("arcsize") : 15;
    return Path::rectangle(box, std::min(box.width(), box.height()) * percent / 100);
}

/// Follows a stencil's commands as a canvas would.
class StencilCanvas {
public:
    StencilCanvas(const CellStyle& style, const Transform& toFractions) : style_(style), toFractions_(toFractions) {}

    void follow(const XmlNode& command, Notes& notes)
    {
        const std::string& name = command.name;
        if (const auto figure = stencilFigure(command))
            figure_ = figure->transformed(toFractions_);
        else if (name == "fill" || name == "stroke" || name == "fillstroke")
            paint(name != "stroke", name != "fill");
        else if (name == "fillcolor" || name == "strokecolor")
            (name == "fillcolor" ? pens_.back().fill : pens_.back().stroke).color = colorIn(command);
        else if (name.ends_with("alpha"))
            setAlpha(name, std::clamp(command.number("alpha", 1), 0.0, 1.0));
        else if (name == "save")
            pens_.push_back(pens_.back());
        else if (name == "restore" && pens_.size() > 1)
            pens_.pop_back();
        else if (name == "text" || name == "image" || name == "include-shape")
            notes.add("Texts, pictures and library shapes within packed outlines, left out",
                      command.attribute("str").value_or(""));
    }

    std::vector<OutlinePart> finish() { return std::move(parts_); }

private:
    struct Ink {
        std::optional<Color> color; ///< None for the cell's own.
        double alpha = 1;

        [[nodiscard]] std::optional<Color> over(Color own) const
        {
            return alpha == 1 ? color : color.value_or(own).faded(alpha);
        }
    };
    struct Pens {
        Ink fill;
        Ink stroke;
    };

    /// A stencil gives a colour, or names the key of the cell's style that does.
    [[nodiscard]] std::optional<Color> colorIn(const XmlNode& command) const
    {
        const std::string_view value = command.attribute("color").value_or("");
        if (const auto color = parseColor(value))
            return color;
        const std::string key =
            value == "fill" || value == "stroke" ? std::string(value) + "Color" : std::string(value);
        return parseColor(style_.text(key, command.attribute("default").value_or("")));
    }

    void setAlpha(std::string_view command, double alpha)
    {
        if (command != "strokealpha")
            pens_.back().fill.alpha = alpha;
        if (command != "fillalpha")
            pens_.back().stroke.alpha = alpha;
    }

    void paint(bool fills, bool strokes)
    {
        if (!figure_.empty())
            parts_.push_back({std::exchange(figure_, {}),
                              fills ? pens_.back().fill.over(style_.color("fillColor", white)) : Color{},
                              strokes ? pens_.back().stroke.over(style_.color("strokeColor", black)) : Color{}});
    }

    const CellStyle& style_;
    Transform toFractions_;
    std::vector<Pens> pens_{1};
    Path figure_;
    std::vector<OutlinePart> parts_;
};

std::string xmlOfPoint(Point point, const std::string& suffix = {})
{
    return " x" + suffix + "=\"" + formatNumber(roundToDecimals(point.x, 3)) + "\" y" + suffix + "=\"" +
           formatNumber(roundToDecimals(point.y, 3)) + '"';
}

std::string xmlOfPath(const Path& path)
{
    std::string xml = "<path>";
    for (const Path::Step& step : path.steps()) {
        switch (step.verb) {
        case Path::Verb::Move: xml += "<move" + xmlOfPoint(step.to); break;
        case Path::Verb::Line: xml += "<line" + xmlOfPoint(step.to); break;
        case Path::Verb::Close: xml += "<close"; break;
        case Path::Verb::Cubic:
            xml +=
                "<curve" + xmlOfPoint(step.control1, "1") + xmlOfPoint(step.control2, "2") + xmlOfPoint(step.to, "3");
            break;
        }
        xml += "/>";
    }
    return xml + "</path>";
}

std::string xmlOfInk(const std::string& pen, std::optional<Color> color)
{
    if (!color || !color->visible())
        return {};
    std::string xml = '<' + pen + "color color=\"" + color->hex().substr(0, 7) + "\"/>";
    if (color->alpha < 255)
        xml += '<' + pen + "alpha alpha=\"" + formatNumber(roundToDecimals(color->alpha / 255.0, 3)) + "\"/>";
    return xml;
}

} // namespace

std::vector<OutlinePart> readStencil(const XmlNode& shape, const CellStyle& style, Vector size, Notes& notes)
{
    constexpr double least = 1e-3;
    // An outline with no points, brought in from Visio, has an infinite size.
    const auto extent = [&](std::string_view key) {
        return std::max(parseNumber(shape.attribute(key).value_or("")).value_or(100), least);
    };
    const Vector own{extent("w"), extent("h")};
    Transform toFractions = Transform::scaling(1 / own.x, 1 / own.y);
    if (shape.attribute("aspect") == "fixed" && size.x > 0 && size.y > 0) {
        const double scale = std::min(size.x / own.x, size.y / own.y);
        toFractions = toFractions.then(Transform::scaling(scale * own.x / size.x, scale * own.y / size.y, {0.5, 0.5}));
    }
    StencilCanvas canvas(style, toFractions);
    for (const std::string_view section : {"background", "foreground"})
        if (const XmlNode* commands = shape.child(section))
            for (const XmlNode& command : commands->children)
                canvas.follow(command, notes);
    return canvas.finish();
}

std::string stencilOf(std::span<const OutlinePart> parts, Vector size)
{
    size = {std::max(size.x, 1.0), std::max(size.y, 1.0)};
    std::string xml = "<shape w=\"" + formatNumber(size.x) + "\" h=\"" + formatNumber(size.y) +
                      R"(" aspect="variable" strokewidth="inherit"><foreground>)";
    for (const OutlinePart& part : parts) {
        const std::string paint = std::string(part.fill.value_or(white).visible() ? "fill" : "") +
                                  (part.stroke.value_or(black).visible() ? "stroke" : "");
        if (!paint.empty() && !part.path.empty())
            xml += "<save/>" + xmlOfInk("fill", part.fill) + xmlOfInk("stroke", part.stroke) +
                   xmlOfPath(part.path.transformed(Transform::scaling(size.x, size.y))) + '<' + paint + "/><restore/>";
    }
    return "stencil(" + packed(xml + "</foreground></shape>") + ')';
}

} // namespace nearside::drawio
