#pragma once

#include "ui/solid/solid_draft.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace nearside {

/// Cuts the solid by the plane through three typed points.
class SectionPage : public QWidget {
    Q_OBJECT

public:
    explicit SectionPage(SolidDraft& draft, QWidget* parent = nullptr);

private:
    void cut();
    void showSections();
    /// Reads a vertex's name, two names for the point midway, or coordinates. Throws `Error`.
    [[nodiscard]] Point3 pointIn(const QLineEdit& field) const;

    SolidDraft& draft_;
    std::array<QLineEdit*, 3> fields_{};
    QPushButton* clear_;
    QLabel* result_;
    std::vector<Cut> shown_;
};

} // namespace nearside
