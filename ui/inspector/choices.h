#pragma once

#include "core/base/names.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QToolButton>

#include <optional>

/// Controls that pick one of a few values. Each shows a value, or that there are several, through `display`, and emits
/// `edited` only for the user's own choice.
namespace nearside {

struct Choice {
    std::string name; ///< As in files.
    QString title;
    QIcon icon;
    bool startsGroup = false; ///< In a list, a line parts it from the choices above.
};

/// A choice for each value of an enumeration. `titles` are in its order, and in English, from that `context`.
template <Named Enum, std::size_t count, class IconFor>
[[nodiscard]] std::vector<Choice> choicesOf(const std::array<const char*, count>& titles, IconFor iconFor,
                                            const char* context = "Choices")
{
    static_assert(count == valuesOf<Enum>().size());
    std::vector<Choice> choices;
    choices.reserve(count);
    for (const Enum value : valuesOf<Enum>())
        choices.push_back({std::string(nameOf(value)),
                           QCoreApplication::translate(context, titles[static_cast<std::size_t>(value)]),
                           iconFor(value)});
    return choices;
}

/// A list that drops down. The wheel passes over it unless it has the focus.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    using Value = std::string;
    enum class Face { Title, IconAlone };

    ChoiceBox(const std::vector<Choice>& choices, Face face, QSize iconSize);

    /// A name that is not among the choices is shown as it is.
    void display(const std::optional<std::string>& name);

    /// In a list that sets several things, shows which choices hold.
    void embolden(const std::vector<std::string>& names);

    void showPopup() override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void edited(const std::string& name, bool more);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Face face_;
    QString unlisted_; ///< Shown while no item is current.
};

/// A button for each choice, side by side.
class ChoiceButtons : public QWidget {
    Q_OBJECT

public:
    using Value = std::string;

    explicit ChoiceButtons(const std::vector<Choice>& choices);

    void display(const std::optional<std::string>& name);

signals:
    void edited(const std::string& name, bool more);

private:
    std::vector<std::pair<std::string, QToolButton*>> buttons_;
};

/// On or off. With several values it has a dash beneath its icon, and a click turns them all on.
class Toggle : public QToolButton {
    Q_OBJECT

public:
    using Value = bool;

    explicit Toggle(const QString& iconName);

    void display(std::optional<bool> on);

signals:
    void edited(bool on, bool more);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool mixed_ = false;
};

} // namespace nearside
