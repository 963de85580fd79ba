#pragma once

#include "core/text/text_layout.h"
#include "ui/canvas/char_formats.h"

#include <QAbstractTextDocumentLayout>

#include <map>

namespace nearside {

/// Lays out the label editor's document with its lines and formulas where `layOutText` puts them, so that nothing moves
/// when typing ends. Every paragraph has the coordinates of the whole document.
class LabelLayout : public QAbstractTextDocumentLayout {
public:
    LabelLayout(QTextDocument& document, const CharFormats& formats);

    /// If it does not wrap, its width is ignored.
    void setRoom(const TextRoom& room);
    /// Puts a colour behind those positions.
    void setWash(int from, int to, const QColor& color);
    /// What the lines cover. A word too long for the room spills out of it.
    [[nodiscard]] QRectF extent() const { return extent_; }
    /// The position of the formula that is drawn there, unless the point is at its very edge.
    [[nodiscard]] std::optional<int> formulaAt(QPointF point) const;
    /// A box with no width, as high as the position's line.
    [[nodiscard]] QRectF caretAt(int position) const;

    void draw(QPainter* painter, const PaintContext& context) override;
    [[nodiscard]] int hitTest(const QPointF& point, Qt::HitTestAccuracy accuracy) const override;
    [[nodiscard]] int pageCount() const override { return 1; }
    [[nodiscard]] QSizeF documentSize() const override { return size_; }
    [[nodiscard]] QRectF frameBoundingRect(QTextFrame* /*frame*/) const override { return {{}, size_}; }
    [[nodiscard]] QRectF blockBoundingRect(const QTextBlock& /*block*/) const override { return {{}, size_}; }

protected:
    void documentChanged(int from, int removed, int added) override;
    void resizeInlineObject(QTextInlineObject item, int position, const QTextFormat& format) override;
    void drawInlineObject(QPainter* painter, const QRectF& box, QTextInlineObject item, int position,
                          const QTextFormat& format) override;

private:
    struct PlacedLine {
        QTextLine line;
        int blockStart = 0;
        double bottom = 0;
        Align align = Align::Left;
    };

    struct PlacedFormula {
        Point corner;
        QTextCharFormat format;
    };

    /// How far a line goes from its baseline.
    struct Reach {
        double above = 0;
        double below = 0;
    };

    [[nodiscard]] Reach reachOf(const QTextLine& line, const QString& text,
                                const QList<QTextLayout::FormatRange>& ranges) const;
    /// Null unless the format has a source.
    [[nodiscard]] std::shared_ptr<const TextLayout> formulaIn(const QTextFormat& format) const;
    [[nodiscard]] bool holdsOneCharacter() const;
    void paintFormulas(QPainter& painter, const PaintContext& context);
    void layOut();
    void addLines(const QTextBlock& block);

    const CharFormats& formats_;
    TextRoom room_;
    std::vector<PlacedLine> lines_;
    QSizeF size_;
    QRectF extent_;
    QTextLayout::FormatRange wash_{};
    std::map<int, PlacedFormula> formulasToPaint_; ///< By position.
};

} // namespace nearside
