#include "core/pictures/svg_probing.h"

#include "core/base/error.h"
#include "core/pictures/picture.h"
#include "core/pictures/picture_pixels.h"
#include "core/pictures/svg_drawing.h"

#include <QPainter>
#include <QRegularExpression>

#include <unordered_set>

// Every few letters, and each cell of a grid over an inner picture, get a colour of their own. One drawing then tells
// which of them show.
namespace nearside {
namespace {

class SvgProbe {
public:
    SvgProbe(SvgTree svg, QSize pixelSize) : svg_(std::move(svg)), pixelSize_(pixelSize)
    {
        colourParts(svg_.root, SvgDrawing(svg_), false);
    }

    /// One that shows none of its colours is translucent, or is not drawn at all.
    [[nodiscard]] bool anyShowsInPart() const
    {
        if (wholes_.empty())
            return false;
        const QImage image = SvgDrawing(svg_).pixels(pixelSize_).convertToFormat(QImage::Format_ARGB32);
        std::unordered_set<QRgb> shown;
        QRgb last = 0;
        for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(image.constBits()),
                                          static_cast<std::size_t>(image.width()) * image.height()))
            if (std::exchange(last, pixel) != pixel)
                shown.insert(pixel);
        return std::ranges::any_of(wholes_, [&](const std::vector<QRgb>& parts) {
            const auto count = std::ranges::count_if(parts, [&](QRgb colour) { return shown.contains(colour); });
            return count > 0 && count < std::ssize(parts);
        });
    }

private:
    /// An odd multiplier gives every colour once, and scatters them away from those that people choose.
    QRgb nextColour() { return 0xff000000 | (++coloursUsed_ * 0x9e3779U & 0xffffff); }

    void colourParts(SvgNode& parent, const SvgDrawing& drawing, bool inText)
    {
        for (SvgNode& child : parent.children) {
            if (child.isCharacters() && inText)
                colourLetters(child);
            else if (child.name == "image" && child.attributes.contains(svgLink))
                colourCells(child, drawing);
            else if (child.name != "foreignObject" && child.name != "style")
                colourParts(child, drawing, inText || child.name == "text");
        }
    }

    void colourLetters(SvgNode& characters)
    {
        static const QRegularExpression threeLetters(R"((?:\s*+\X){1,3}\s*)");
        constexpr int fewestLetters = 3; // Fewer may be too thin to fill a pixel.
        SvgNode run{.name = "tspan"};
        std::vector<QRgb> colours;
        for (const QRegularExpressionMatch& letters : threeLetters.globalMatch(characters.text)) {
            const QRgb colour = nextColour();
            SvgNode& span = run.children.emplace_back(SvgNode{.name = "tspan"});
            span.attributes["style"] = QString("fill:%1!important;stroke:%1!important;stroke-width:0.1em!important;"
                                               "text-rendering:optimizeSpeed!important")
                                           .arg(QColor(colour).name());
            span.children.push_back({.text = letters.captured()});
            if (letters.capturedView().trimmed().size() >= fewestLetters)
                colours.push_back(colour);
        }
        if (colours.size() < 2)
            return;
        characters = std::move(run);
        wholes_.push_back(std::move(colours));
    }

    void colourCells(SvgNode& node, const SvgDrawing& drawing)
    {
        constexpr int drawnCell = 12; // In pixels. A cell keeps its colour in the middle, however it is smoothed.
        constexpr int storedCell = 4;
        QImage grid;
        try {
            grid = pixelsOf(pictureFromDataUrl(node.attributes[svgLink].toStdString()));
        } catch (const Error&) {
            return;
        }
        const QRect drawn = drawing.marksOf(node.id(), pixelSize_);
        const int cells = std::min({drawn.width() / drawnCell, drawn.height() / drawnCell, grid.width() / storedCell,
                                    grid.height() / storedCell});
        if (cells < 2)
            return;
        grid = QImage(grid.size(), QImage::Format_RGB32);
        std::vector<QRgb>& colours = wholes_.emplace_back();
        QPainter painter(&grid);
        for (int i = 0; i < cells * cells; ++i)
            painter.fillRect(QRect(QPoint(i % cells * grid.width() / cells, i / cells * grid.height() / cells),
                                   QSize(grid.width() / cells + 1, grid.height() / cells + 1)),
                             QColor(colours.emplace_back(nextColour())));
        painter.end();
        node.attributes[svgLink] = QString::fromStdString(dataUrlOf(pngPictureOf(grid)));
    }

    SvgTree svg_;
    QSize pixelSize_;
    std::uint32_t coloursUsed_ = 0;
    std::vector<std::vector<QRgb>> wholes_; ///< The colours of the parts of each run and each inner picture.
};

} // namespace

bool showsSomethingInPart(SvgTree svg, QSize pixelSize)
{
    return (svg.root.holds(u"text") || svg.root.holds(u"image")) &&
           SvgProbe(std::move(svg), pixelSize).anyShowsInPart();
}

} // namespace nearside
