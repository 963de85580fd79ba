#pragma once

#include "core/formats/export.h"
#include "core/render/sheet.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <QImage>
#include <QTemporaryDir>

namespace nearside::testing {

inline std::string tikzOf(const Page& page, const ExportOptions& options = {}, ExportReport* report = nullptr)
{
    return exportBytes({{page}}, *exportFormatFor(".tikz"), options, report);
}

inline std::string notesOf(const ExportReport& report)
{
    std::string all;
    for (const std::string& line : report.notes.lines())
        all += line + '\n';
    return all;
}

/// Runs pdflatex on NAME.tex, and gives the path of the PDF. Throws the end of the log if that fails.
inline QString runPdfLatex(const QTemporaryDir& folder, const QString& name)
{
    QProcess latex;
    latex.setWorkingDirectory(folder.path());
    latex.start("pdflatex", {"-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error", name + ".tex"});
    if (!latex.waitForFinished(-1) || latex.exitCode() != 0)
        throw std::runtime_error("pdflatex failed: " + latex.readAll().right(900).toStdString());
    return folder.filePath(name + ".pdf");
}

inline QString compiledPdf(const Page& page, const QTemporaryDir& folder, const ExportOptions& options = {})
{
    exportDiagram({{page}}, folder.filePath("theirs.tex"), options);
    return runPdfLatex(folder, "theirs");
}

/// The first page, at one pixel to a unit.
inline QImage pixelsOfPdf(const QString& path)
{
    return QImage::fromData(outputOf("pdftoppm", {"-r", "96", "-l", "1", path})).convertToFormat(QImage::Format_RGB32);
}

/// How much of the ink of two pictures has nothing like it nearby in the other, from 0 to 1.
struct Mismatch {
    /// Each channel must lie between those of the other picture's pixels within one pixel, give or take a little.
    double drawing = 0;
    /// TeX's letters have other shapes and widths, so the same holds within a letter's height, and more loosely.
    double text = 0;
};

class PdfComparison {
public:
    PdfComparison(const Page& page, const QTemporaryDir& folder)
    {
        exportDiagram({{page}}, folder.filePath("ours.pdf"));
        ours_ = pixelsOfPdf(folder.filePath("ours.pdf"));
        Sheet sheet(page);
        if (page.header.paper)
            sheet.putOn(*page.header.paper, page.header.margins, PaperFit::TrueSize);
        textZones_ = QImage(ours_.size(), QImage::Format_Grayscale8);
        textZones_.fill(0);
        for (const Slot slot : sheet.elements)
            for (const PlacedText& text : sheet.scene.figure(slot).texts)
                markText(sheet.toPixels()(text.bounds().grown(2 + text.box.width() / 16)));
    }

    [[nodiscard]] Mismatch with(const QImage& theirs) const
    {
        if (std::abs(theirs.width() - ours_.width()) > 1 || std::abs(theirs.height() - ours_.height()) > 1)
            return {1, 1};
        return {shareUnmatched(theirs, false), shareUnmatched(theirs, true)};
    }

private:
    void markText(const Rect& box)
    {
        const QRect zone = QRectF(box.left, box.top, box.width(), box.height()).toAlignedRect() & textZones_.rect();
        for (int y = zone.top(); y <= zone.bottom(); ++y)
            std::fill_n(textZones_.scanLine(y) + zone.left(), zone.width(), 1);
    }

    static QRgb at(const QImage& image, int x, int y) { return reinterpret_cast<const QRgb*>(image.scanLine(y))[x]; }

    static bool hasLike(QRgb pixel, const QImage& image, QPoint place, int reach, int slack)
    {
        const QRect near = QRect(place, place).adjusted(-reach, -reach, reach, reach) & image.rect();
        const auto holds = [&](int (*channel)(QRgb)) {
            bool darker = false;
            bool lighter = false;
            for (int y = near.top(); y <= near.bottom() && !(darker && lighter); ++y) {
                for (int x = near.left(); x <= near.right(); ++x) {
                    darker = darker || channel(at(image, x, y)) <= channel(pixel) + slack;
                    lighter = lighter || channel(at(image, x, y)) >= channel(pixel) - slack;
                }
            }
            return darker && lighter;
        };
        return holds(qRed) && holds(qGreen) && holds(qBlue);
    }

    [[nodiscard]] double shareUnmatched(const QImage& theirs, bool inText) const
    {
        const QRect both = ours_.rect() & theirs.rect();
        const int reach = inText ? 9 : 1;
        const int slack = inText ? 110 : 70;
        double ink = 0;
        double unmatched = 0;
        for (int y = 0; y < both.height() - 1; ++y) { // The last row and column may lie partly off the page.
            for (int x = 0; x < both.width() - 1; ++x) {
                const QRgb a = at(ours_, x, y);
                const QRgb b = at(theirs, x, y);
                if ((textZones_.scanLine(y)[x] != 0) != inText)
                    continue;
                ink += std::min(qGray(a), qGray(b)) < 160 ? 1 : 0;
                if (a != b && !(hasLike(a, theirs, {x, y}, reach, slack) && hasLike(b, ours_, {x, y}, reach, slack)))
                    ++unmatched;
            }
        }
        return unmatched / std::max(ink, 1.0);
    }

    QImage ours_;
    QImage textZones_;
};

} // namespace nearside::testing
