#pragma once

#include <QString>

class QEvent;
class QFrame;
class QLabel;
class QLineEdit;
class QScrollArea;
class QToolButton;
class QWidget;

namespace nearside {

/// Of every control in a row of the panes.
inline constexpr int controlSide = 26;

/// A flat button with an icon. `name` is its tooltip and its accessible name.
[[nodiscard]] QToolButton* iconButton(const QString& iconName, const QString& name);

/// These labels never read their text as HTML. Where it has no room, it ends in an ellipsis, and a tooltip has it all.
[[nodiscard]] QLabel* quietLabel(const QString& text = {});
[[nodiscard]] QLabel* headingLabel(const QString& text);

[[nodiscard]] QLineEdit* searchField(const QString& name);

/// Scrolls `content` up and down, with no frame, and never takes the focus.
[[nodiscard]] QScrollArea* scrolling(QWidget* content);

/// Makes `frame` a popup with a clear edge, which deletes itself when it closes.
void makePopup(QFrame& frame, const QString& name);

/// A tooltip that shows exactly `text`, whatever it holds.
[[nodiscard]] QString plainToolTip(const QString& text);

/// `text` for a menu or a tab, where an ampersand would otherwise mark a mnemonic.
[[nodiscard]] QString withPlainAmpersands(QString text);

/// `text` as it is compared in a search: whatever its case, its spacing or the way its accents are encoded.
[[nodiscard]] QString folded(const QString& text);
/// True if each word of `query` is somewhere in `text`.
[[nodiscard]] bool hasEveryWord(const QString& text, const QString& query);

/// The key that `event` presses, with the keypad's Enter as Return. Zero for any other event.
[[nodiscard]] int pressedKey(const QEvent& event);
/// Keeps the window's shortcuts from taking the keys that work a control: the arrows, Enter, Space, Esc and the like.
void keepControlKeys(QWidget* control);

} // namespace nearside
