/* The parts of a summary that the commands have in common. */
#include "client/cli/job/summary.h"

#include "proto/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct work work_of(const struct source *source)
{
    const fmx_session_info now = source_describe(source).session;
    return (struct work){now.steps, now.searches, now.prunes, now.repeats};
}

struct work work_since(struct work now, struct work before)
{
    return (struct work){now.steps - before.steps, now.searches - before.searches,
                         now.prunes - before.prunes, now.repeats - before.repeats};
}

void work_add(struct work *total, struct work more)
{
    total->steps += more.steps;
    total->searches += more.searches;
    total->prunes += more.prunes;
    total->repeats += more.repeats;
}

static double per_100_steps(uint64_t count, struct work work)
{
    return work.steps > 0 ? 100.0 * (double)count / (double)work.steps : 0;
}

json_t *with_keys(json_t *object, json_t *more)
{
    if (json_object_update_new(object, more) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *with_item(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

json_t *with_work(json_t *object, struct work work)
{
    return with_keys(object, json_pack("{sf sf sf}", "searches_per_100_steps",
                                       per_100_steps(work.searches, work), "prunes_per_100_steps",
                                       per_100_steps(work.prunes, work), "repeats_per_100_steps",
                                       per_100_steps(work.repeats, work)));
}

static json_t *with_pme(json_t *object, const fmx_session_info *info)
{
    const int32_t *grid = info->pme_grid;
    if (info->pme_order == 0)
        return with_keys(object, json_pack("{sn}", "pme"));
    return with_keys(object,
                     json_pack("{s{sf s[iii] si}}", "pme", "alpha", info->ewald_alpha, "grid",
                               grid[0], grid[1], grid[2], "order", info->pme_order));
}

json_t *with_source(json_t *object, const struct source_info *source)
{
    json_t *split = source->ranks
                        ? json_pack("{si si}", "ranks", source->ranks, "devices", source->devices)
                        : json_null();
    return with_keys(with_pme(object, &source->session), json_pack("{so}", "split", split));
}

void device_names_add(struct device_names *names, const char *name)
{
    size_t used = strlen(names->text), length = strlen(name);
    for (const char *at = names->text; *at && (at = strstr(at, name)); at++)
        if ((at == names->text || at[-1] == ' ') && (at[length] == ',' || at[length] == '\0'))
            return;
    snprintf(names->text + used, sizeof names->text - used, "%s%s", used ? ", " : "", name);
}

void print_row(const char *heading, const char *format, ...)
{
    printf("%-18s", heading);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

void print_work(const char *heading, struct work work)
{
    print_row(heading, "%.2f searches, %.2f prunes and %.2f repeats per 100 steps",
              per_100_steps(work.searches, work), per_100_steps(work.prunes, work),
              per_100_steps(work.repeats, work));
}

void print_source(const struct source_info *source)
{
    if (source->ranks)
        print_row("split", "over %d rank%s and %d device%s", source->ranks,
                  source->ranks > 1 ? "s" : "", source->devices, source->devices > 1 ? "s" : "");
    const fmx_session_info *info = &source->session;
    char splitting[32] = "compact splitting";
    if (info->ewald_alpha != 0)
        snprintf(splitting, sizeof splitting, "alpha %.4f /nm", info->ewald_alpha);
    if (info->pme_order > 0)
        print_row("PME", "%s, grid %d x %d x %d, order %d", splitting, info->pme_grid[0],
                  info->pme_grid[1], info->pme_grid[2], info->pme_order);
}

fmx_status print_json(json_t *summary, fmx_error *error)
{
    if (!summary)
        return fail(error, FMX_ERROR_INPUT,
                    "cannot write the summary as JSON: a name is not UTF-8, or memory ran out");
    json_dumpf(summary, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(summary);
    return FMX_OK;
}
