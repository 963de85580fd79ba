#pragma once

#include "ui/canvas/viewport.h"
#include "ui/tools/typing.h"

#include <QGraphicsTextItem>
#include <QTextCharFormat>

namespace nearside {

/// A text editor that lies exactly over the label being typed, and tells `Typing` of every change.
class LabelEditor : public QGraphicsTextItem {
    Q_OBJECT

public:
    LabelEditor(Typing& typing, const Viewport& viewport, bool dark);

    /// Follows the label after the view has moved.
    void place();
    /// Lets go of the `Typing`, and deletes this.
    void finish();

    /// Whether the key is for the text, where it might also be a shortcut.
    [[nodiscard]] std::optional<bool> claims(const QKeyEvent& event) const;

signals:
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    [[nodiscard]] QTextCharFormat charFormatOf(const TextFormat& format);
    [[nodiscard]] TextFormat textFormatOf(const QTextCharFormat& format) const;
    [[nodiscard]] std::vector<TextRun> runs() const;
    bool toggleFormat(const QKeyEvent& event);

    Typing* typing_;
    Style style_;
    const Viewport& viewport_;
    bool dark_;
    std::vector<TextFormat> formats_; ///< Each character notes which of these it came from, so nothing is lost.
};

} // namespace nearside
