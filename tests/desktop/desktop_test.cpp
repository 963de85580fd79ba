#include "core/files/native.h"
#include "tests/desktop/clipboard_manager.h"
#include "tests/support/elements.h"
#include "tests/support/paths.h"
#include "tests/support/ring_picture.h"
#include "tests/support/test.h"

#include <QDBusConnection>
#include <QDBusVariant>

using namespace nearside;
using namespace nearside::testing;

/// Stands in for the desktop portal's settings. It prefers dark.
class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public:
    enum Scheme : std::uint8_t { Dark = 1, Light = 2 };

    void prefer(uint scheme)
    {
        scheme_ = scheme;
        emit SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(scheme));
    }

public slots:
    [[nodiscard]] QDBusVariant Read(const QString& /*group*/, const QString& /*key*/) const
    {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(scheme_)));
    }

signals:
    void SettingChanged(const QString& /*group*/, const QString& /*key*/, const QDBusVariant& /*value*/);

private:
    uint scheme_ = Dark;
};

/// What shows only in the real program, on a real display and bus.
class DesktopTest : public QObject {
    Q_OBJECT

    static int pixelsOfColor(const QImage& image, QColor color)
    {
        int count = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                count += image.pixelColor(x, y) == color ? 1 : 0;
        return count;
    }

private slots:
    void aCopyOutlivesTheEditor()
    {
        PrivateDesktop desktop;
        const ClipboardManager manager(desktop);
        const Style red{.fontSize = 40, .textColor = Color::rgb(0xff0000)};
        writeTo(desktop.path("copied.nearside.json"),
                writeNative({{makePage({labelled(makeShape("box", "rectangle", {0, 0, 200, 100}, red), "Words"),
                                        makeImage("png", {0, 150, 100, 100}, ringPng()),
                                        makeImage("svg", {150, 150, 100, 100}, ringSvg())})}}));
        QProcess& editor = desktop.startEditor({desktop.path("copied.nearside.json")});
        const auto hasCopied = [&] {
            return manager.clipboardHasOwner() ||
                   (desktop.press("copied", {"ctrl+a", "ctrl+c"}) && manager.clipboardHasOwner());
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasCopied(), patience);
        QVERIFY(desktop.press("copied", {"ctrl+q"}));

        const QMap<QByteArray, QByteArray> saved = manager.save();
        QVERIFY(editor.waitForFinished(patience));
        QVERIFY2(editor.exitStatus() == QProcess::NormalExit && editor.exitCode() == 0, editor.readAllStandardError());
        QCOMPARE(readNative(saved["application/x-nearside"].toStdString()).document.pages[0].elements.size(), 3U);
        QVERIFY(saved["image/svg+xml"].contains("Words"));
        const QImage png = QImage::fromData(saved["image/png"]);
        QCOMPARE_GT(pixelsOfColor(png, Qt::red), 1000);
        QCOMPARE_GT(pixelsOfColor(png.copy(0, 0, png.width() / 2, png.height()), Qt::blue), 5000);
        QCOMPARE_GT(pixelsOfColor(png.copy(png.width() / 2, 0, png.width() / 2, png.height()), Qt::blue), 5000);
    }

    void theThemeFollowsTheDesktop()
    {
        PrivateDesktop desktop;
        Portal portal;
        const auto leaveBus = qScopeGuard([] { QDBusConnection::disconnectFromBus("portal"); });
        QDBusConnection bus = QDBusConnection::connectToBus(desktop.busAddress(), "portal");
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllContents));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));

        desktop.startEditor();
        const auto lightness = [&] { return desktop.colorAt({700, 200}).lightness(); };
        const auto isDark = [&] { return lightness() > 0 && lightness() < 60; }; // With no window there, it is black.
        QTRY_VERIFY_WITH_TIMEOUT(isDark(), patience);
        portal.prefer(Portal::Light);
        QTRY_VERIFY_WITH_TIMEOUT(lightness() > 240, patience);
        portal.prefer(Portal::Dark);
        QTRY_VERIFY_WITH_TIMEOUT(isDark(), patience);
    }
};

NEARSIDE_TEST(DesktopTest)
#include "desktop_test.moc"
