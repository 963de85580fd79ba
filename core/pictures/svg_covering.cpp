#include "core/pictures/svg_covering.h"

namespace nearside {

void SvgCovers::add(const QString& id, const QRect& marks)
{
    // Each question looks through these, so only the largest are kept.
    constexpr std::size_t mostKept = 2000;
    undrawn_.emplace(marks.width() * marks.height(), Cover{id, marks});
    if (undrawn_.size() > mostKept)
        undrawn_.erase(std::prev(undrawn_.end()));
}

void SvgCovers::drawThoseAround(const QRect& marks)
{
    const int area = marks.width() * marks.height();
    for (auto cover = undrawn_.begin(); cover != undrawn_.end() && cover->first >= area && drawsLeft_ > 0;) {
        if (!cover->second.marks.contains(marks)) {
            ++cover;
            continue;
        }
        if (!drawing_) {
            drawing_.emplace(svg_);
            drawn_ = QImage(pixelSize_, QImage::Format_ARGB32_Premultiplied);
            drawn_.fill(Qt::transparent);
        }
        drawing_->paint(surfaceOver(drawn_).get(), pixelSize_, cover->second.id);
        --drawsLeft_;
        cover = undrawn_.erase(cover);
    }
}

bool SvgCovers::isOpaqueAt(int x, int y) const
{
    return qAlpha(reinterpret_cast<const QRgb*>(drawn_.constScanLine(y))[x]) == 255;
}

int SvgCovers::opaquePixelsIn(const QRect& part) const
{
    int count = 0;
    for (int y = part.top(); y <= part.bottom(); ++y)
        for (int x = part.left(); x <= part.right(); ++x)
            count += isOpaqueAt(x, y) ? 1 : 0;
    return count;
}

bool SvgCovers::hide(const QString& id, const QRect& marks)
{
    drawThoseAround(marks);
    // An element touches each side of its box, so it shows if one side is bare.
    const std::array sides{QRect(marks.topLeft(), marks.topRight()), QRect(marks.bottomLeft(), marks.bottomRight()),
                           QRect(marks.topLeft(), marks.bottomLeft()), QRect(marks.topRight(), marks.bottomRight())};
    if (!drawing_ || std::ranges::any_of(sides, [&](const QRect& side) { return opaquePixelsIn(side) == 0; }))
        return false;
    if (opaquePixelsIn(marks) == marks.width() * marks.height())
        return true;
    if (drawsLeft_ == 0)
        return false;
    --drawsLeft_;
    if (alone_.isNull())
        alone_ = QImage(pixelSize_, QImage::Format_ARGB32_Premultiplied);
    const auto rowOf = [&](int y) { return reinterpret_cast<QRgb*>(alone_.scanLine(y)); };
    for (int y = marks.top(); y <= marks.bottom(); ++y)
        std::fill_n(rowOf(y) + marks.left(), marks.width(), 0);
    drawing_->paint(surfaceOver(alone_).get(), pixelSize_, id);
    // One that is too fine to mark a pixel may show when it is enlarged.
    bool marksAny = false;
    for (int y = marks.top(); y <= marks.bottom(); ++y) {
        const QRgb* row = rowOf(y);
        for (int x = marks.left(); x <= marks.right(); ++x) {
            if (row[x] != 0 && !isOpaqueAt(x, y))
                return false;
            marksAny = marksAny || row[x] != 0;
        }
    }
    return marksAny;
}

} // namespace nearside
