CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.bags (
    channel_id bigint NOT NULL,
    states json NOT NULL
);
CREATE TABLE public.leaderboard_members (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.players (
    user_id bigint NOT NULL,
    next_number integer NOT NULL,
    last_played integer,
    last_deck text
);
CREATE TABLE public.receipts (
    interaction_id bigint NOT NULL
);
CREATE TABLE public.runs (
    user_id bigint NOT NULL,
    number integer NOT NULL,
    format text NOT NULL,
    wins integer NOT NULL,
    losses integer,
    status text NOT NULL,
    hero text,
    date date,
    reward integer,
    games text NOT NULL,
    going text,
    key text NOT NULL,
    source text NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.bags VALUES (100, '[null, {"tokens": {"+1": 1, "0": 1, "-1": 1, "skull": 1, "cultist": 1, "tablet": 1, "auto_fail": 1}, "sealed": {}, "values": {"skull": {"modifier": -2, "redraw": false, "fails": false, "passes": false}, "cultist": {"modifier": -1, "redraw": true, "fails": false, "passes": false}}}, {"tokens": {"+1": 1, "0": 1, "-1": 1, "skull": 1, "cultist": 1, "tablet": 1, "auto_fail": 1}, "sealed": {}, "values": {"skull": {"modifier": -2, "redraw": false, "fails": false, "passes": false}, "cultist": {"modifier": -1, "redraw": true, "fails": false, "passes": false}, "tablet": {"modifier": 0, "redraw": false, "fails": true, "passes": false}, "elder_sign": {"modifier": 0, "redraw": false, "fails": false, "passes": true}}}, {"tokens": {"+1": 1, "0": 1, "-1": 1, "skull": 1, "cultist": 1, "tablet": 1, "auto_fail": 1, "bless": 2}, "sealed": {}, "values": {"skull": {"modifier": -2, "redraw": false, "fails": false, "passes": false}, "cultist": {"modifier": -1, "redraw": true, "fails": false, "passes": false}, "tablet": {"modifier": 0, "redraw": false, "fails": true, "passes": false}, "elder_sign": {"modifier": 0, "redraw": false, "fails": false, "passes": true}}}, {"tokens": {"+1": 1, "0": 1, "-1": 1, "skull": 1, "cultist": 1, "tablet": 1, "bless": 2}, "sealed": {"auto_fail": 1}, "values": {"skull": {"modifier": -2, "redraw": false, "fails": false, "passes": false}, "cultist": {"modifier": -1, "redraw": true, "fails": false, "passes": false}, "tablet": {"modifier": 0, "redraw": false, "fails": true, "passes": false}, "elder_sign": {"modifier": 0, "redraw": false, "fails": false, "passes": true}}}]');
INSERT INTO public.leaderboard_members VALUES (1000, 10, 'Plåyer 1');
INSERT INTO public.players VALUES (10, 5, 4, 'AAEBAQcEswH2ArQT6awCDVrYAfsBsAKRA/8D+wSSBfUFngnZCpYNgrACAAA=');
INSERT INTO public.receipts VALUES (1400000000000000012);
INSERT INTO public.receipts VALUES (1400000000000000013);
INSERT INTO public.receipts VALUES (1400000000000000014);
INSERT INTO public.receipts VALUES (1400000000000000015);
INSERT INTO public.receipts VALUES (1400000000000000016);
INSERT INTO public.receipts VALUES (1400000000000000017);
INSERT INTO public.receipts VALUES (1400000000000000018);
INSERT INTO public.receipts VALUES (1400000000000000019);
INSERT INTO public.receipts VALUES (1400000000000000020);
INSERT INTO public.receipts VALUES (1400000000000000021);
INSERT INTO public.receipts VALUES (1400000000000000022);
INSERT INTO public.receipts VALUES (1400000000000000023);
INSERT INTO public.runs VALUES (10, 1, 'classic', 7, 3, 'finished', 'Rogue', NULL, NULL, '', NULL, 'a1b2c3d4e500', 'None classic Rogue 7-3');
INSERT INTO public.runs VALUES (10, 2, 'underground', 12, NULL, 'finished', 'Demon Hunter', '2026-01-02', 500, '', NULL, 'a1b2c3d4e501', '');
INSERT INTO public.runs VALUES (10, 3, '9/3', 2, 1, 'retired', NULL, '2026-01-03', NULL, '', NULL, 'a1b2c3d4e502', '');
INSERT INTO public.runs VALUES (10, 4, 'arena', 1, 1, 'open', 'Mage', '2026-12-25', NULL, 'W1 L', NULL, 'a1b2c3d4e503', '');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.bags
    ADD CONSTRAINT bags_pkey PRIMARY KEY (channel_id);
ALTER TABLE ONLY public.leaderboard_members
    ADD CONSTRAINT leaderboard_members_pkey PRIMARY KEY (guild_id, user_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (interaction_id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (user_id, number);
CREATE INDEX ix_leaderboard_members_user_id ON public.leaderboard_members USING btree (user_id);
