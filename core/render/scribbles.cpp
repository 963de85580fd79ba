#include "core/render/scribbles.h"

#include "core/render/qt_values.h"

#include <QImage>
#include <QPainter>

// How much is covered does not settle it: text can be read through even hatching that covers 95% of it, since the gaps
// show a little of every part. So the strokes must also run together into blots that are large beside the letter.
namespace nearside {
namespace {

constexpr double leastCoveredShare = 0.85;
constexpr double leastBlottedShare = 1.0 / 3;
constexpr double blotsInFontSize = 5;
constexpr int pixelsInBlot = 8;

/// A quick look at nine points, which spares most characters the painting.
bool mayBeMostlyUnder(const Rect& box, const Transform& toPage, std::span<const Patch* const> strokes)
{
    int bare = 0;
    for (const double y : {0.2, 0.5, 0.8}) {
        for (const double x : {0.1, 0.4, 0.7}) {
            const Point point = toPage(box.at({x + y / 4, y}));
            bare += std::ranges::none_of(strokes, [&](const Patch* stroke) { return stroke->hides(point); }) ? 1 : 0;
        }
    }
    return bare <= 4;
}

/// `mask` is a whole number of blots wide and high.
bool isBlottedOut(const QImage& mask)
{
    const int columns = mask.width() / pixelsInBlot;
    std::vector<bool> isBlot(columns * (mask.height() / pixelsInBlot), true);
    double covered = 0;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            const int alpha = mask.constScanLine(y)[x];
            covered += alpha / 255.0;
            if (alpha < asGoodAsOpaque)
                isBlot[y / pixelsInBlot * columns + x / pixelsInBlot] = false;
        }
    }
    covered /= mask.width() * mask.height();
    const double blotted = static_cast<double>(std::ranges::count(isBlot, true)) / static_cast<double>(isBlot.size());
    return covered * 255 >= asGoodAsOpaque || (covered >= leastCoveredShare && blotted >= leastBlottedShare);
}

} // namespace

bool isScribbledOut(const Rect& ink, double size, const Transform& toPage, Covers& covers)
{
    if (ink.empty() || !(size > 0))
        return false;
    // A narrow letter is judged with its surroundings, or one stroke of a hatching would take it out of its word.
    const Rect box = ink.united(Rect::around(ink.centre(), 0.3 * size));
    const std::vector<const Patch*> strokes = covers.opaqueStrokesNear(toPage(box));
    if (strokes.empty() || !mayBeMostlyUnder(box, toPage, strokes))
        return false;
    const auto pixelsAlong = [&](double side) {
        return pixelsInBlot * qRound(std::min(side / size * blotsInFontSize, 64.0));
    };
    QImage mask(pixelsAlong(box.width()), pixelsAlong(box.height()), QImage::Format_Alpha8);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toQt(toPage.inverse()
                                  .then(Transform::translation(Point{} - box.topLeft()))
                                  .then(Transform::scaling(mask.width() / box.width(), mask.height() / box.height()))));
    for (const Patch* stroke : strokes)
        painter.fillPath(stroke->area(), Qt::black);
    painter.end();
    return isBlottedOut(mask);
}

} // namespace nearside
