#include "ui/style/desktop_scheme.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace nearside {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

} // namespace

DesktopScheme::DesktopScheme(QObject* parent) : QObject(parent)
{
    qRegisterMetaType<QDBusVariant>(); // Qt 6.4 looks up a slot's types by name, and has not registered this one.
    QDBusConnection bus = QDBusConnection::sessionBus();
    // Naming the sender would make Qt look it up, and wait for the answer.
    bus.connect({}, portalPath, portalSettings, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    read << QString(appearanceGroup) << QString(schemeKey);
    bus.callWithCallback(read, this, SLOT(takeValue(QDBusVariant)));
}

void DesktopScheme::takeValue(const QDBusVariant& value)
{
    // The answer to `Read` is wrapped twice, and a change only once.
    QVariant scheme = value.variant();
    if (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    switch (scheme.toUInt()) {
    case 1: emit told(Theme::Dark); break;
    case 2: emit told(Theme::Light); break;
    default: emit told(Theme::System); break;
    }
}

void DesktopScheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == appearanceGroup && key == schemeKey)
        takeValue(value);
}

} // namespace nearside
