#include "core/formats/tikz/tikz.h"

#include "core/base/progress.h"
#include "core/figure/constructed_paths.h"
#include "core/formats/tikz/preamble.h"
#include "core/formats/tikz/statements.h"
#include "core/render/black_and_white.h"
#include "core/render/sheet_grid.h"
#include "core/tex/characters.h"

namespace nearside {
namespace tikz {
namespace {

/// In centimetres. TeX knows no length over 575 cm, and the control points of curves need room too.
constexpr double largestPicture = 400;

double scaleFor(const Sheet& sheet)
{
    const double extent = std::max(sheet.area.width(), sheet.area.height()) / plane::unitsPerCentimetre;
    return std::min(sheet.scale, largestPicture / extent);
}

/// Constructions keep the coordinates that they were given. Any other drawing starts at its bottom left.
Point originFor(const Sheet& sheet, double scale)
{
    Rect boxes;
    bool hasConstruction = false;
    for (const Slot slot : sheet.elements) {
        const bool isConstruction = sheet.scene[slot].kind() == Kind::Construction;
        hasConstruction = hasConstruction || isConstruction;
        if (!isConstruction)
            boxes = boxes.united(sheet.scene.box(slot).intersected(sheet.area));
    }
    if (hasConstruction && Rect::around({}, largestPicture * plane::unitsPerCentimetre / scale).encloses(sheet.area))
        return {};
    if (!sheet.gridArea.empty() && !sheet.pagination) // The grid's lines then lie at round numbers.
        boxes = sheet.gridArea;
    const Rect& box = boxes.empty() ? sheet.area : boxes;
    return {box.left, box.bottom};
}

class SheetWriter {
public:
    SheetWriter(const Sheet& sheet, const TikzOptions& options)
        : sheet_(sheet), options_(options), seen_(sheet.seenFigures()),
          coordinates_(originFor(sheet, scaleFor(sheet)), scaleFor(sheet))
    {
        // A name that is covered must not be given away.
        for (const Slot slot : sheet.elements)
            if (!seen_.contains(slot))
                declarePointsOf(slot);
    }

    TikzFiles write(Notes& notes)
    {
        Context context{coordinates_, Engine::PdfLatex, notes, sheet_.scene.page().header.blackAndWhite};
        std::string text = textIn(context);
        if (const std::set<char32_t>& foreign = context.escaper.foreignCharacters(); !foreign.empty()) {
            Notes repeated;
            Context second{coordinates_, Engine::LuaLatex, repeated, context.blackAndWhite};
            text = textIn(second);
            for (const char32_t character : foreign)
                notes.add("Compile it with lualatex. Characters that pdflatex cannot set", tex::utf8Of(character));
        }
        if (const double scale = scaleFor(sheet_); scale < sheet_.scale)
            notes.add("Drawings too large for TeX, scaled down to 4 m", "1 : " + number(1 / scale, 2));
        return {std::move(text), pictures_.take()};
    }

private:
    /// The point that the text names, if any.
    [[nodiscard]] std::optional<Point> ownerOf(Slot slot, std::optional<int> vertex) const
    {
        const Element& element = sheet_.scene[slot];
        if (const auto* solid = element.as<SolidBody>(); solid && vertex)
            return solid->view().vertex(*vertex);
        const std::optional<Existing> construction = Existing::of(element, sheet_.scene.resolved(slot));
        const Point* point = construction && !construction->body.hidden ? construction->as<Point>() : nullptr;
        return point ? std::optional(plane::toPage(*point)) : std::nullopt;
    }

    void declarePointsOf(Slot slot)
    {
        const auto declare = [&](const std::string& name, std::optional<Point> point) {
            if (point && !name.empty())
                coordinates_.declare(name, *point);
        };
        const Element& element = sheet_.scene[slot];
        if (const auto* construction = element.as<ConstructionBody>())
            declare(construction->name, ownerOf(slot, {}));
        if (const auto* solid = element.as<SolidBody>())
            for (const PlacedText& text : sheet_.scene.figure(slot).texts)
                declare(text.vertex ? solid->vertexName(*text.vertex) : "", ownerOf(slot, text.vertex));
    }

    void writeElement(Statements& statements, Slot slot, Figure figure) const
    {
        const auto* construction = sheet_.scene[slot].as<ConstructionBody>();
        const bool hasCaptions = construction && construction->sort != plane::Sort::Text;
        const std::vector<PlacedText> texts = std::exchange(figure.texts, {});
        const auto drawAll = [&](Surface& /*same*/) {
            drawFigure(statements, figure);
            for (const PlacedText& text : texts)
                statements.drawLabel(text, {hasCaptions || text.vertex, ownerOf(slot, text.vertex)});
        };
        if (figure.opacity < 1 && !texts.empty())
            statements.drawGroup({}, std::exchange(figure.opacity, 1), drawAll);
        else
            drawAll(statements);
        statements.flush();
    }

    std::string textIn(Context& context)
    {
        const Rect& area = sheet_.area;
        Statements statements(context, options_.withoutPictures ? nullptr : &pictures_);
        if (sheet_.background != white || options_.paintsWhite)
            statements.drawPath(Path::rectangle(area), sheet_.background, {});
        drawPrintedGrid(statements, sheet_.scene.page().header, sheet_.gridArea, area);
        statements.flush();
        const DrawOptions drawing = sheet_.drawOptions(seen_);
        std::optional<BlackAndWhite> look;
        if (context.blackAndWhite)
            look.emplace(sheet_.scene, drawing);
        forEachReporting(sheet_.elements, [&](Slot slot) {
            writeElement(statements, slot, look ? look->figureOf(slot) : figureInColor(sheet_.scene, slot, drawing));
        });
        constexpr std::size_t freeMemory = 3'000'000; // In words: what LaTeX leaves of pdfTeX's usual five million.
        if (statements.memory() > freeMemory)
            context.notes.add("Compile it with lualatex. Drawings too detailed for the memory of pdflatex");

        const std::string picture =
            "\\begin{tikzpicture}[line cap=round, line join=round, inner sep=0pt, outer sep=0pt, anchor=base,\n"
            "    node "
            "font=\\normalfont\\linespread{1}\\fontsize{10}{12}\\selectfont\\frenchspacing\\def\\arraystretch{1}]\n" +
            context.definitions.text() + "  \\useasboundingbox " + coordinates_.unnamed({area.left, area.bottom}) +
            " rectangle " + coordinates_.unnamed({area.right, area.top}) + ";\n" + coordinates_.declarations() + '\n' +
            statements.text() + "\\end{tikzpicture}\n";
        if (!options_.isDocument)
            return headOfPicture(context) + picture;
        const Vector size{coordinates_.centimetres(area.width()), coordinates_.centimetres(area.height())};
        return headOfDocument(context, size) + picture + "\\end{document}\n";
    }

    const Sheet& sheet_;
    TikzOptions options_;
    std::unordered_map<Slot, Figure> seen_;
    Coordinates coordinates_;
    PictureFiles pictures_;
};

} // namespace
} // namespace tikz

TikzFiles writeTikz(const Sheet& sheet, const TikzOptions& options, Notes& notes)
{
    return tikz::SheetWriter(sheet, options).write(notes);
}

} // namespace nearside
