#pragma once

#include "app/go/GoBoardView.h"
#include "core/go/Coordinates.h"
#include "core/go/Description.h"
#include "tests/support/WindowTest.h"

#include <QListWidget>
#include <QTest>

namespace stonecell::test {

/// The window, with a Go editor in front.
class GoWindowTest : public WindowTest
{
protected:
    go::GoBoardView *board() const { return find<go::GoBoardView>("board"); }
    go::GoDocument &document() const { return static_cast<go::GoDocument &>(workspace().currentEditor()->document()); }
    QString shown() const { return go::describe(document().diagram()).section(". ", 1); }

    QPointF positionOf(const QString &name) const
    {
        return board()->cellRect(go::parsePointName(name, document().diagram().board().height()).value()).center();
    }

    void clickPoints(const QString &names, Qt::MouseButton button = Qt::LeftButton)
    {
        for (const QString &name : names.split(' '))
            QTest::mouseClick(board(), button, {}, positionOf(name).toPoint());
    }

    QListWidget *games() const { return find<QListWidget>("games"); }

    void chooseGame(const QString &title)
    {
        QListWidgetItem *item = games()->findItems(title, Qt::MatchExactly).value(0);
        QVERIFY2(item, qPrintable(title));
        QCoreApplication::processEvents();
        QTest::mouseClick(games()->viewport(), Qt::LeftButton, {}, games()->visualItemRect(item).center());
    }

    /// Saves, and gives the file without its line breaks.
    QByteArray saved(const QString &name)
    {
        press(Qt::Key_S, Qt::ControlModifier);
        return contentOf(name).replace("\n", "");
    }
};

} // namespace stonecell::test
