#include "app/shell/Tabs.h"

#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"
#include "core/base/Strings.h"

#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

namespace stonecell {
namespace {

class ReadableTabBar final : public QTabBar
{
protected:
    QSize minimumTabSizeHint(int index) const override
    {
        constexpr int wholeCharacters = 22;
        const int surplus =
            fontMetrics().horizontalAdvance(tabText(index)) - wholeCharacters * fontMetrics().averageCharWidth();
        return tabSizeHint(index) - QSize(std::max(0, surplus), 0);
    }
};

} // namespace

QTabBar *makeReadableTabBar()
{
    auto *bar = new ReadableTabBar;
    bar->setUsesScrollButtons(true);
    return bar;
}

QWidget *makeTabList(QTabWidget &tabs)
{
    auto *button = named(new QToolButton, u"allTabs"_s, Tr::tr("All tabs"));
    button->setToolTip(button->accessibleName());
    button->setIcon(icon(u"tabs"_s));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &tabs] {
        menu->clear();
        for (int index = 0; index < tabs.count(); ++index) {
            QAction *action = menu->addAction(tabs.tabIcon(index), tabs.tabText(index), &tabs,
                                              [&tabs, index] { tabs.setCurrentIndex(index); });
            if (index == tabs.currentIndex())
                menu->setDefaultAction(action);
        }
    });
    return button;
}

} // namespace stonecell
