#pragma once

#include "ui/solid/solid_draft.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace nearside {

/// The look, the projection and the angles.
class ViewPage : public QWidget {
    Q_OBJECT

public:
    explicit ViewPage(SolidDraft& draft, QWidget* parent = nullptr);

signals:
    void normalsToggled(bool shown);

private:
    QLayout* angleRow();
    QLayout* standardViewRow();
    void showSolid();

    SolidDraft& draft_;
    QComboBox* look_;
    QComboBox* projection_;
    QCheckBox* hiddenEdges_;
    QCheckBox* names_;
    std::array<QDoubleSpinBox*, 3> angles_{};
};

} // namespace nearside
