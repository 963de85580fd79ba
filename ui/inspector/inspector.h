#pragma once

#include "ui/inspector/inspected.h"

#include <QWidget>

namespace nearside {

class InspectorForm;

/// Shows and edits the style and the place of the selection. With nothing selected, it has the style of new elements
/// and the page's background.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Editor& editor, QWidget* parent = nullptr);

    /// Says which sort of new element to show while nothing is selected.
    void showPen(PenSort pen);

    [[nodiscard]] QSize sizeHint() const override { return {290, 420}; }

signals:
    /// Enter or Esc was pressed.
    void done();

protected:
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addHeading();
    void addPenChoice();
    void addPageRows();
    void refresh();
    [[nodiscard]] QString title() const;

    Editor& editor_;
    InspectorForm* form_;
};

} // namespace nearside
