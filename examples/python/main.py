from cdk8s import App

from shop import Shop

app = App()
Shop(app, "shop")
app.synth()
