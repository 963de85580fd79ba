#include "core/formats/tikz/statements.h"

#include "core/figure/path_cutting.h"
#include "core/formats/tikz/operations.h"
#include "core/formats/tikz/recognising.h"
#include "core/formats/tikz/tips.h"
#include "core/text/set_formula.h"

namespace nearside::tikz {
namespace {

// Of the memory of pdfTeX 1.40 with TikZ 3.1.
constexpr std::size_t wordsPerPath = 40;
constexpr std::size_t wordsPerStep = 30;
constexpr std::size_t wordsPerNode = 400;
constexpr std::size_t wordsPerByte = 1;

std::string opacityOption(std::string_view key, Color color)
{
    return color.alpha == 255 ? "" : ", " + std::string(key) + " opacity=" + number(color.alpha / 255.0, 2);
}

/// The picture's own ends and corners are round.
std::string strokingOptions(const Stroking& stroking, double width, const Coordinates& coordinates)
{
    std::string options = ", line width=" + coordinates.bigPoints(width);
    if (stroking.cap != LineCap::Round)
        options += stroking.cap == LineCap::Flat ? ", line cap=butt" : ", line cap=rect";
    if (stroking.join != LineJoin::Round)
        options += stroking.join == LineJoin::Miter ? ", line join=miter, miter limit=" + number(miterLimit)
                                                    : ", line join=bevel";
    // In centimetres. Finer dashes would all be rounded to nothing, and TeX knows no length far past the longest.
    constexpr double finest = 0.001;
    constexpr double longest = 500;
    const std::vector<double> lengths = stroking.dashLengths(width);
    if (std::ranges::none_of(lengths, [&](double length) { return coordinates.centimetres(length) > finest; }))
        return options;
    options += ", dash pattern=";
    for (std::size_t i = 0; i < lengths.size(); ++i)
        options.append(i == 0 ? "" : " ")
            .append(i % 2 == 0 ? "on " : "off ")
            .append(coordinates.bigPoints(std::min(lengths[i], longest / coordinates.centimetres(1))));
    return options;
}

bool isOpen(const Path& figure)
{
    return figure.steps().back().verb != Path::Verb::Close;
}

} // namespace

void Statements::say(std::string_view statement)
{
    text_.append(indent_).append(statement) += '\n';
}

void Statements::say(const std::string& command, const std::vector<std::string>& words)
{
    constexpr std::size_t longestLine = 110;
    std::string line = command;
    for (const std::string& word : words) {
        if (line.size() + word.size() > longestLine) {
            say(line);
            line = " ";
        }
        line.append(" ").append(word);
    }
    say(line + ';');
}

std::string Statements::styleOf(const PaintedPath& painted)
{
    Definitions& definitions = context_.definitions;
    const std::string fill = painted.fill.visible() ? definitions.color(painted.fill) : "";
    const std::string filling = "fill=" + fill + opacityOption("fill", painted.fill);
    if (!painted.stroke.visible())
        return painted.fill.alpha == 255 ? fill : definitions.style(fill + " tint", filling);
    const std::string stroke = definitions.color(painted.stroke);
    const std::string options = "draw=" + stroke + opacityOption("draw", painted.stroke) +
                                strokingOptions(painted.stroking, painted.width, context_.coordinates);
    if (painted.fill.visible())
        return definitions.style(fill + " shape", filling + ", " + options);
    return definitions.style(stroke + (painted.stroking.isDashed() ? " dashes" : " line"), options);
}

void Statements::write(const PaintedPath& painted, const std::string& tips)
{
    const Operations operations = operationsOf(painted.path, painted.fill.visible(), context_.coordinates);
    if (operations.words.empty())
        return;
    std::string options = styleOf(painted);
    if (operations.cornerRadius > 0)
        options += ", rounded corners=" + context_.coordinates.bigPoints(operations.cornerRadius);
    if (!tips.empty())
        options += ", " + tips;
    say((painted.stroke.visible() ? "\\draw[" : "\\fill[") + options + ']', operations.words);
    memory_ += wordsPerPath + wordsPerStep * painted.path.steps().size();
}

/// The heads among the `following` paths that become tips are emptied.
void Statements::writeWithTips(PaintedPath line, std::span<PaintedPath> following)
{
    std::vector<Path> figures = figuresOf(line.path);
    // Carries the figure on to the head at its end, and gives the name of that tip.
    const auto takeTip = [&](Path& figure) -> std::string {
        for (PaintedPath& head : following) {
            const auto tip =
                isOpen(figure) ? tipOf(head, line, figure.currentPoint(), context_.coordinates) : std::nullopt;
            if (tip) {
                figure = endingAt(figure, tip->point);
                head.path = {};
                return context_.definitions.tip(tip->specification);
            }
        }
        return {};
    };
    const std::string last = figures.empty() ? "" : takeTip(figures.back());
    Path backwards = figures.empty() || !isOpen(figures.front()) ? Path{} : reversed(figures.front());
    const std::string first = backwards.empty() ? "" : takeTip(backwards);
    if (first.empty() && last.empty()) {
        write(line);
        return;
    }
    if (!first.empty())
        figures.front() = reversed(backwards);
    // TikZ gives tips to the last figure of a path alone.
    for (const Path& figure : figures) {
        const std::string tips =
            (&figure == &figures.front() ? first : "") + '-' + (&figure == &figures.back() ? last : "");
        line.path = figure;
        write(line, tips == "-" ? "" : tips);
    }
}

void Statements::writeSegments()
{
    const Coordinates& coordinates = context_.coordinates;
    std::vector<std::pair<std::string, std::vector<std::string>>> loops; // Each statement, and its values.
    for (const auto& [line, style] : std::exchange(segments_, {})) {
        const Point from = coordinates.inPicture(line.startPoint);
        const Point to = coordinates.inPicture(line.endPoint);
        const bool isUpright = number(from.x) == number(to.x);
        const std::string draw = "\\draw[" + style + "] ";
        memory_ += wordsPerPath;
        if (!isUpright && number(from.y) != number(to.y)) {
            say(draw + pair(from - Point{}) + " -- " + pair(to - Point{}) + ';');
            continue;
        }
        const std::string statement = draw + (isUpright ? "(\\i," + number(from.y) + ") -- (\\i," + number(to.y) + ')'
                                                        : '(' + number(from.x) + ",\\i) -- (" + number(to.x) + ",\\i)");
        if (loops.empty() || loops.back().first != statement)
            loops.push_back({statement, {}});
        loops.back().second.push_back(number(isUpright ? from.x : from.y) + ',');
    }
    for (auto& [statement, words] : loops) {
        words.front().insert(0, "{");
        words.back().back() = '}';
        words.push_back(statement);
        say("\\foreach \\i in", words);
    }
}

void Statements::flush()
{
    writeSegments();
    std::vector<PaintedPath> paths = std::exchange(paths_, {});
    for (std::span rest = paths; !rest.empty(); rest = rest.subspan(1)) {
        const PaintedPath& painted = rest.front();
        if (rest.size() > 1 && painted.stroke.visible() && !painted.fill.visible())
            writeWithTips(painted, rest.subspan(1, std::min<std::size_t>(rest.size() - 1, 2)));
        else
            write(painted);
    }
}

void Statements::drawPath(const Path& path, Color fill, const Pen& pen)
{
    if (fill.visible() || pen.visible())
        paths_.push_back({path, fill, pen.visible() ? pen.color : Color{}, pen.width, pen.stroking});
}

void Statements::drawSegment(const Line& line, const Pen& pen)
{
    if (!paths_.empty())
        flush();
    if (pen.visible())
        segments_.emplace_back(line, styleOf({.stroke = pen.color, .width = pen.width, .stroking = pen.stroking}));
}

void Statements::drawPicture(const PlacedPicture& picture, double opacity)
{
    const Frame& frame = picture.frame;
    if (frame.width <= 0 || frame.height <= 0)
        return;
    flush();
    if (pictures_) {
        say(pictures_->nodeOf(picture, opacity, context_.coordinates));
        memory_ += wordsPerNode;
        return;
    }
    context_.notes.add("Pictures copied as empty frames, since only an export writes their files");
    drawPath(Path::rectangle(frame.local()).transformed(frame.toPage()), {}, {black, 1, {Dash::Dashed}});
}

void Statements::drawGroup(const Rect& /*bounds*/, double opacity, const std::function<void(Surface&)>& draw)
{
    flush();
    say("\\begin{scope}[transparency group, opacity=" + number(opacity, 2) + ']');
    const std::string outer = std::exchange(indent_, indent_ + "  ");
    draw(*this);
    flush();
    indent_ = outer;
    say("\\end{scope}");
}

void Statements::drawLabel(const PlacedText& text, const TextRole& role)
{
    const auto fill = [&](const Rect& box, Color color) {
        drawPath(Path::rectangle(box).transformed(text.toPage), color, {});
    };
    fill(text.plate(), text.background);
    for (const TextBand& highlight : text.layout->highlights)
        fill(highlight.box, highlight.color);
    flush();
    for (const std::string& node : nodesOf(text, role, context_)) {
        say(node);
        memory_ += wordsPerNode + wordsPerByte * node.size();
    }
    for (const TextLine& line : text.layout->lines) {
        for (const TextSpan& span : line.spans) {
            if (!span.formula || !span.source.empty())
                continue;
            // What is left of a formula that was cut.
            const Transform toPage = Transform::translation(formulaOffsetOf(span, line)).then(text.toPage);
            for (const tex::Mark& mark : span.formula->marks)
                drawMark(*mark.outline, mark.place.then(toPage), mark.color.value_or(span.color));
            if (span.formula->words)
                drawLabel({span.formula->words, toPage}, {});
        }
    }
    for (const TextBand& rule : text.layout->rules)
        fill(rule.box, rule.color);
}

} // namespace nearside::tikz
