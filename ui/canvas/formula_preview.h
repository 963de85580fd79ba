#pragma once

#include "core/text/text_layout.h"

#include <QCoreApplication>
#include <QWidget>

namespace nearside {

/// A card beside the label editor, which shows the formula whose source is being typed.
class FormulaPreview : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FormulaPreview)

public:
    explicit FormulaPreview(QWidget* parent);

    /// `missingSigns` is how many dollar signs would finish it.
    void setFormula(TextRun formula, Style style, bool isAlone, int missingSigns);
    /// Shows it under `text` or else over it, starting at `caret` from the left. If the text leaves no room, only the
    /// caret's line is kept clear. Both are in the parent's coordinates. `fontPixels` is the text's size on the screen.
    void showBeside(const QRectF& text, const QRectF& caret, double fontPixels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const TextLayout> layout_;
    double scale_ = 1;
    bool hasMistake_ = false;
    QString reminder_;
};

} // namespace nearside
