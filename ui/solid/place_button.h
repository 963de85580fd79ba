#pragma once

#include "ui/solid/solid_draft.h"

#include <QPushButton>

class QMimeData;

namespace nearside {

/// A button from which the draft's solid can also be dragged.
class PlaceButton : public QPushButton {
    Q_OBJECT

public:
    explicit PlaceButton(const SolidDraft& draft, QWidget* parent = nullptr);

    /// What a drag carries: a diagram of one element, as "application/x-nearside".
    [[nodiscard]] std::unique_ptr<QMimeData> dragData() const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const SolidDraft& draft_;
    QPoint pressed_;
};

} // namespace nearside
