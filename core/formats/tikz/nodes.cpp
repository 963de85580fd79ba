#include "core/formats/tikz/nodes.h"

#include "core/base/error.h"
#include "core/formats/tikz/captions.h"
#include "core/text/set_formula.h"

#include <QRegularExpression>

namespace nearside::tikz {
namespace {

/// Every node is set at 10 pt and then scaled, since TeX's own fonts come in only a few sizes.
constexpr double settingPoints = 10;
constexpr double baselinePoints = 12;
constexpr double pointsPerCentimetre = 72.27 / 2.54;
/// In font sizes. A larger node could pass TeX's largest length.
constexpr double largestNode = 1200;

/// One of TeX's three families of fonts.
struct Family {
    std::string_view code; ///< As in `\rmfamily` and `\textrm`.
    /// The sizes at which Computer Modern, plain and bold, takes the room that Liberation takes at 1.
    std::array<double, 2> fittingSizes;
};

constexpr Family roman{"rm", {0.9, 0.86}};
constexpr Family sans{"sf", {1, 1}};
constexpr Family typewriter{"tt", {1.14, 1.14}};

const Family& familyOf(const std::string& font)
{
    const auto pattern = [](const char* names) {
        return QRegularExpression(names, QRegularExpression::CaseInsensitiveOption);
    };
    static const auto monospaced = pattern("mono|courier|code|consol|menlo|cascadia");
    static const auto serifed = pattern("(?<!sans[- ])serif|times|roman|georgia|garamond|cambria|palatino");
    const QString name = QString::fromStdString(font);
    if (name.contains(monospaced))
        return typewriter;
    return name.contains(serifed) ? roman : sans;
}

/// A brace or a `\relax` stays where each command was, so that its neighbours cannot join into another.
std::string withoutColors(const std::string& latex)
{
    static const QRegularExpression beforeBrace(R"((?<!\\)((?:\\\\)*)\\textcolor(\[RGB\])?\{[\w,]*\}\s*(?=\{))");
    static const QRegularExpression anyOther(R"((?<!\\)((?:\\\\)*)\\(?:text)?color(\[RGB\])?\{[\w,]*\})");
    return QString::fromStdString(latex).replace(beforeBrace, R"(\1)").replace(anyOther, R"(\1\relax )").toStdString();
}

bool hasBand(const TextSpan& span)
{
    return span.underline || span.strikeOut || span.highlight.visible();
}

bool isLeftOut(const TextSpan& span)
{
    return span.formula ? span.source.empty() : span.text.find_first_not_of(' ') == std::string::npos;
}

/// False if its spans must be placed one by one. TeX's letters have other widths, and would drift off a band.
bool goesWhole(const TextLine& line)
{
    const auto standsAlone = [](const TextSpan& span) {
        return span.rightToLeft || hasBand(span) || (span.formula && span.source.empty());
    };
    const auto areApart = [](const TextSpan& a, const TextSpan& b) {
        return std::abs(a.right - b.left) > 0.01 || a.color.alpha != b.color.alpha;
    };
    return std::ranges::none_of(line.spans, standsAlone) &&
           std::ranges::adjacent_find(line.spans, areApart) == line.spans.end();
}

/// Spans that TeX sets together.
struct Piece {
    std::string style;
    std::string content;
    Point anchor; ///< On the baseline, in the layout's coordinates.
    Align align = Align::Center;
    double size = 0;       ///< What 10 pt are scaled to, in units.
    bool isStacked = true; ///< It may be one of several lines in a node, since TeX would not space it differently.
};

class PieceMaker {
public:
    PieceMaker(std::span<const TextSpan> spans, Context& context)
        : spans_(spans), context_(context),
          main_(*std::ranges::max_element(
              spans, {}, [](const TextSpan& span) { return std::pair(span.rise == 0, span.text.size()); })),
          family_(familyOf(main_.face.family))
    {}

    Piece make(const TextLine& line, Align align, bool isCaption)
    {
        const double left = spans_.front().left;
        const double width = spans_.back().right - left;
        if (width > largestNode * main_.size)
            throw Error{"the line of text " + inQuotes(main_.source) + " is too long for TeX; let it wrap"};
        Piece piece{.anchor = line.origin + Vector{left + width * fractionOf(align), -main_.rise},
                    .align = align,
                    .size = main_.size};
        const std::optional<std::string> source = isCaption ? formulaOfCaption(spans_) : std::nullopt;
        const std::optional<std::string> caption = source ? context_.escaper.formula(*source) : std::nullopt;
        const bool isMathematics = (caption && main_.rise == 0) || main_.formula;
        // LuaLaTeX is given the page's own fonts for text, and a formula has Computer Modern on the page too.
        if (isMathematics ? !main_.formula : context_.engine == Engine::PdfLatex)
            piece.size *= (isMathematics ? roman : family_).fittingSizes.at(main_.face.bold ? 1 : 0);
        piece.style = styleOf(isMathematics, piece.size);
        piece.isStacked = !isMathematics && std::ranges::none_of(spans_, [&](const TextSpan& span) {
            return span.formula || span.size > main_.size;
        });
        if (caption && isMathematics)
            piece.content = '$' + *caption + '$';
        else
            for (const TextSpan& span : spans_)
                piece.content += contentOf(span);
        return piece;
    }

private:
    std::string styleOf(bool isMathematics, double size)
    {
        const std::string color = context_.definitions.color(main_.color);
        std::string options = "text=" + color;
        if (main_.color.alpha < 255)
            options += ", text opacity=" + number(main_.color.alpha / 255.0, 2);
        if (!isMathematics)
            options += ", font=\\" + std::string(family_.code) + "family" + (main_.face.bold ? "\\bfseries" : "") +
                       (main_.face.italic ? "\\itshape" : "");
        const double scale = context_.coordinates.centimetres(size) * pointsPerCentimetre / settingPoints;
        options += ", scale=" + number(std::max(scale, 0.001), scale < 0.5 ? 3 : 2);
        return context_.definitions.style(color + (isMathematics ? " math" : " text"), options);
    }

    std::string formulaOf(const TextSpan& span)
    {
        std::optional<std::string> latex = context_.escaper.formula(span.source);
        if (!latex)
            return "\\texttt{" + context_.escaper.text(span.source, {main_.face.italic, true}) + '}';
        if (context_.blackAndWhite)
            latex = withoutColors(*latex);
        const std::string formula = (span.formula->mode == tex::Mode::Display ? "$\\displaystyle " : "$") +
                                    (latex->empty() ? "{}" : *latex) + '$';
        // A `\text` takes the font round the formula.
        return !main_.formula && latex->find("\\text") != std::string::npos ? "\\textnormal{" + formula + '}' : formula;
    }

    /// With a command for each way in which it differs from the main span.
    std::string contentOf(const TextSpan& span)
    {
        const Family& family = span.face.family == main_.face.family ? family_ : familyOf(span.face.family);
        const FontQuirks quirks{span.face.italic, &family == &typewriter};
        std::string content = span.formula ? formulaOf(span) : context_.escaper.text(span.text, quirks);
        const auto wrapIf = [&](bool differs, const std::string& command) {
            if (differs)
                content = '\\' + command + '{' + content + '}';
        };
        if (!span.formula) {
            const Typeface around = main_.formula ? Typeface{"serif"} : main_.face;
            const Typeface& face = span.face;
            wrapIf(&family != (main_.formula ? &roman : &family_), "text" + std::string(family.code));
            wrapIf(face.bold != around.bold, face.bold ? "textbf" : "textmd");
            wrapIf(face.italic != around.italic, face.italic ? "textit" : "textup");
        }
        constexpr double scriptSize = 0.7;
        const bool isScript = span.rise != main_.rise;
        wrapIf(isScript, span.rise > main_.rise ? "textsuperscript" : "textsubscript");
        const std::string scale =
            number(std::clamp(span.size / main_.size / (isScript ? scriptSize : 1), 0.01, 50.0), 2);
        wrapIf(scale != "1", "scalebox{" + scale + '}');
        if (span.color != main_.color)
            wrapIf(true, "textcolor{" + context_.definitions.color(span.color) + '}');
        return span.rightToLeft && context_.engine == Engine::LuaLatex ? "{\\textdir TRT " + content + '}' : content;
    }

    std::span<const TextSpan> spans_;
    Context& context_;
    const TextSpan& main_; ///< The node has its format.
    const Family& family_; ///< That of `main_`.
};

std::vector<Piece> piecesOf(const TextLayout& layout, bool isCaption, Context& context)
{
    std::vector<Piece> pieces;
    for (const TextLine& line : layout.lines) {
        if (std::ranges::all_of(line.spans, isLeftOut))
            continue;
        if (goesWhole(line)) {
            pieces.push_back(PieceMaker(line.spans, context).make(line, line.align, isCaption));
            continue;
        }
        for (const TextSpan& span : line.spans) {
            // A node drops its last spaces, so its middle would be off.
            const Align start = span.rightToLeft ? Align::Right : Align::Left;
            if (!isLeftOut(span))
                pieces.push_back(PieceMaker({&span, 1}, context)
                                     .make(line, span.text.ends_with(' ') ? start : Align::Center, false));
        }
    }
    return pieces;
}

/// How many of the pieces, from the first on, are the lines of one node.
std::size_t linesOfNode(std::span<const Piece> pieces)
{
    const Piece& first = pieces.front();
    const auto startsAnother = [&](const Piece& above, const Piece& piece) {
        return !above.isStacked || !piece.isStacked || piece.style != first.style || piece.align != first.align ||
               std::abs(piece.anchor.x - first.anchor.x) > 0.01 || piece.anchor.y <= above.anchor.y ||
               piece.anchor.y - first.anchor.y > largestNode * first.size;
    };
    const auto last = std::ranges::adjacent_find(pieces, startsAnother);
    return last == pieces.end() ? pieces.size() : last - pieces.begin() + 1;
}

std::string contentOfNode(std::span<const Piece> lines)
{
    std::string content;
    for (const Piece& line : lines) {
        if (&line != lines.data()) {
            const double step = (line.anchor.y - (&line - 1)->anchor.y) / line.size * settingPoints;
            const std::string extra = number(step - baselinePoints, 2);
            content += (extra == "0" ? "\\\\" : "\\\\[" + extra + "pt]") + "\n    ";
            if (line.content.starts_with('[') || line.content.starts_with('*'))
                content += "{}"; // Or it would belong to the `\\`.
        }
        content += (line.content.starts_with(' ') ? "\\" : "") + line.content;
    }
    return content;
}

std::string nodeOf(std::span<const Piece> lines, const Transform& toPage, std::optional<Point> owner,
                   const Coordinates& coordinates)
{
    static constexpr std::array anchors{", anchor=base west", "", ", anchor=base east"}; // By `Align`.
    static constexpr std::array alignments{", align=left", ", align=center", ", align=right"};
    const Piece& last = lines.back(); // A node stands on its last line.
    const auto align = static_cast<std::size_t>(last.align);
    std::string options = last.style + anchors.at(align) + (lines.size() > 1 ? alignments.at(align) : "");
    if (const std::string angle = number(-toPage.xAxis.degrees(), 2); angle != "0")
        options += ", rotate=" + angle;
    const Point place = toPage(last.anchor);
    const std::string content = '{' + contentOfNode(lines) + "};";
    if (!owner || !coordinates.hasNameAt(*owner))
        return "\\node[" + options + "] at " + coordinates.unnamed(place, 2) + ' ' + content;
    return "\\path " + coordinates.point(*owner) + " +" +
           pair(coordinates.inPicture(place) - coordinates.inPicture(*owner), 2) + " node[" + options + "] " + content;
}

} // namespace

std::vector<std::string> nodesOf(const PlacedText& text, const TextRole& role, Context& context)
{
    const std::vector<Piece> pieces = piecesOf(*text.layout, role.isCaption, context);
    std::vector<std::string> nodes;
    for (std::span rest = pieces; !rest.empty();) {
        const std::size_t count = linesOfNode(rest);
        nodes.push_back(nodeOf(rest.first(count), text.toPage, role.owner, context.coordinates));
        rest = rest.subspan(count);
    }
    return nodes;
}

} // namespace nearside::tikz
