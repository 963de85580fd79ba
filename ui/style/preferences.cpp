#include "ui/style/preferences.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <array>

namespace nearside {
namespace {

/// A setting that is one of a few words, listed in the order of `Value`. The first is the default.
template <class Value, std::size_t count>
struct Choice {
    const char* key;
    std::array<const char*, count> words;

    [[nodiscard]] const char* wordFor(Value value) const { return words[static_cast<std::size_t>(value)]; }
    void store(Value value) const { QSettings().setValue(key, wordFor(value)); }
    [[nodiscard]] Value stored() const
    {
        const auto word = std::find(words.begin(), words.end(), QSettings().value(key).toString());
        return static_cast<Value>((word - words.begin()) % count);
    }
};

constexpr Choice<Theme, 3> themeChoice{"theme", {"system", "light", "dark"}};
constexpr Choice<Language, 4> languageChoice{"language", {"system", "en", "zh_CN", "ru"}};

void installCatalogue(const QLocale& locale, const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, name, "_", folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Theme preferredTheme()
{
    return themeChoice.stored();
}

void prefer(Theme theme)
{
    themeChoice.store(theme);
    applyTheme(theme);
}

Language preferredLanguage()
{
    return languageChoice.stored();
}

void prefer(Language language)
{
    languageChoice.store(language);
}

void applyPreferences()
{
    applyTheme(preferredTheme());
    const Language language = preferredLanguage();
    // Only the first choice counts: English has no catalogue, and would give way to the second.
    const QLocale locale(language == Language::System ? QLocale().uiLanguages().value(0)
                                                      : languageChoice.wordFor(language));
    installCatalogue(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue(locale, "core", ":/translations");
    installCatalogue(locale, "nearside", ":/translations");
}

} // namespace nearside
