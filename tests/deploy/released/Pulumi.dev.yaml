encryptionsalt: v1:Mm/WowLoDC0=:v1:Ip/bB7Rezpw/z9JV:t6dF7AyBCa7dquXvFpOaR9sPc4tYeQ==
