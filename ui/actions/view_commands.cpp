#include "ui/actions/command.h"
#include "ui/style/preferences.h"

#include <QMessageBox>

namespace nearside {
namespace {

/// Steps go through 100%, 150%, 200%, 300%, 400%, 600% and so on, in both directions.
void stepZoom(Canvas& canvas, bool inwards)
{
    const double zoom = canvas.view().zoom() * (inwards ? 1.01 : 0.99);
    const double below = std::exp2(std::floor(std::log2(zoom)));
    const double between = below * 1.5;
    if (inwards)
        canvas.zoomTo(zoom < between ? between : below * 2);
    else
        canvas.zoomTo(zoom > between ? between : below);
}

void toggleGrid(Canvas& canvas)
{
    canvas.setGrid(!canvas.hasGrid());
}

template <Theme theme>
constexpr Command themeCommand(const char* name, const char* title)
{
    return {name,
            title,
            "",
            always,
            [](WindowParts&) { prefer(theme); },
            [](const WindowParts&) { return preferredTheme() == theme; }};
}

template <Language language>
constexpr Command languageCommand(const char* name, const char* title)
{
    const auto choose = [](WindowParts& parts) {
        prefer(language);
        QMessageBox::information(&parts.window, Commands::tr("Language"),
                                 Commands::tr("The language changes the next time that you start Nearside."));
    };
    return {name, title, "", always, choose, [](const WindowParts&) { return preferredLanguage() == language; }};
}

constexpr auto viewTable = std::to_array<Command>({
    {"zoom-in", QT_TRANSLATE_NOOP("Commands", "Zoom &In"), "Ctrl++; Ctrl+=", always,
     [](Canvas& canvas) { stepZoom(canvas, true); }},
    {"zoom-out", QT_TRANSLATE_NOOP("Commands", "Zoom &Out"), "Ctrl+-", always,
     [](Canvas& canvas) { stepZoom(canvas, false); }},
    {"zoom-actual", QT_TRANSLATE_NOOP("Commands", "&Actual Size"), "Ctrl+0", always,
     [](Canvas& canvas) { canvas.zoomTo(1); }},
    {"zoom-fit", QT_TRANSLATE_NOOP("Commands", "&Fit Drawing"), "Shift+1", always,
     [](Canvas& canvas) { canvas.zoomToFit(); }},
    {"zoom-selection", QT_TRANSLATE_NOOP("Commands", "Fit &Selection"), "Shift+2", hasSelection,
     [](Canvas& canvas) { canvas.zoomToSelection(); }},
    {"grid", QT_TRANSLATE_NOOP("Commands", "&Grid"), "G", always, toggleGrid,
     [](const WindowParts& parts) { return parts.canvas.hasGrid(); }},
    {"rulers", QT_TRANSLATE_NOOP("Commands", "R&ulers"), "Shift+R", always,
     [](Canvas& canvas) { canvas.setRulers(!canvas.hasRulers()); },
     [](const WindowParts& parts) { return parts.canvas.hasRulers(); }, "guides"},
    {"keep-tool", QT_TRANSLATE_NOOP("Commands", "&Keep Tool After Drawing"), "Q", always,
     [](WindowParts& parts) { parts.toolbox.setKeepsTool(!parts.toolbox.keepsTool()); },
     [](const WindowParts& parts) { return parts.toolbox.keepsTool(); }},
    {"focus-canvas", QT_TRANSLATE_NOOP("Commands", "Go to the &Drawing"), "F6", always,
     [](Canvas& canvas) { canvas.setFocus(); }},
    {"focus-style", QT_TRANSLATE_NOOP("Commands", "Go to the St&yle"), "F7", always,
     [](WindowParts& parts) { goTo(parts.inspector); }},
    {"focus-layers", QT_TRANSLATE_NOOP("Commands", "Go to the Lay&ers"), "F8", always,
     [](WindowParts& parts) { goTo(parts.layers); }},
    {"reset-layout", QT_TRANSLATE_NOOP("Commands", "&Reset Panes"), "", always,
     [](WindowParts& parts) { parts.resetLayout(); }},

    themeCommand<Theme::System>("theme-system", QT_TRANSLATE_NOOP("Commands", "&System Theme")),
    themeCommand<Theme::Light>("theme-light", QT_TRANSLATE_NOOP("Commands", "&Light Theme")),
    themeCommand<Theme::Dark>("theme-dark", QT_TRANSLATE_NOOP("Commands", "&Dark Theme")),
    languageCommand<Language::System>("language-system", QT_TRANSLATE_NOOP("Commands", "&System Language")),
    languageCommand<Language::English>("language-en", "English"),
    languageCommand<Language::Chinese>("language-zh", "简体中文"),
    languageCommand<Language::Russian>("language-ru", "Русский"),
});

} // namespace

std::span<const Command> viewCommands()
{
    return viewTable;
}

} // namespace nearside
