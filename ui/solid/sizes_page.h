#pragma once

#include "core/solid/built_in.h"
#include "ui/solid/solid_draft.h"

#include <QWidget>

class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace nearside {

/// The sizes of a built-in solid, and the measures of any.
class SizesPage : public QWidget {
    Q_OBJECT

public:
    explicit SizesPage(SolidDraft& draft, QWidget* parent = nullptr);

    /// Null if the draft's solid is not built in.
    [[nodiscard]] const BuiltIn* builtIn() const { return builtIn_; }
    /// Gives the draft that solid, in its usual sizes.
    void choose(const BuiltIn& builtIn);

private:
    void showSolid();
    void apply();

    SolidDraft& draft_;
    const BuiltIn* builtIn_;
    QFormLayout* form_;
    std::map<std::string_view, QDoubleSpinBox*> boxes_;
    QLabel* measures_;
};

} // namespace nearside
