/* What a worker keeps for each user who has sessions on its device. */
#include "daemon/worker/account.h"

#include <stdlib.h>

struct account *account_enter(struct accounts *accounts, const struct user *user)
{
    struct account *account = LIST_FIRST(accounts);
    while (account && !user_equal(&account->user, user))
        account = LIST_NEXT(account, link);
    if (!account) {
        account = calloc(1, sizeof *account);
        if (!account)
            return NULL;
        account->user = *user;
        TAILQ_INIT(&account->chores);
        LIST_INSERT_HEAD(accounts, account, link);
    }
    account->session_count++;
    return account;
}

void account_leave(struct account *account)
{
    if (--account->session_count > 0)
        return;
    LIST_REMOVE(account, link);
    free(account);
}

void account_allow(struct account *account, const struct allowance *allowance)
{
    account->share.weight = (uint32_t)allowance->weight;
    account->quota.memory_limit = allowance->max_memory;
    account->quota.leaves_reserve = allowance->max_memory == AUTOMATIC;
    account->quota.work_limit = allowance->max_step_work;
}
