#pragma once

#include <QLabel>

namespace nearside {

/// A label that wraps, can be copied from, and shows users' text as text.
[[nodiscard]] inline QLabel* plainLabel(const QString& text = {})
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    // A long path has nowhere to wrap, and must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

} // namespace nearside
